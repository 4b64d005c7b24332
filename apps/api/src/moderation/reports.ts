import type { ReportRequest } from '@out-of-order/protocol';
import type { Database } from '../database/database.ts';
import { isMissingRow } from '../database/errors.ts';
import { expectMember } from '../leagues/members.ts';
import { DomainError } from '../lib/errors.ts';
import { plainLine } from '../lib/plain-line.ts';
import { expectGoodStanding, noSuchPlayer, readShownPlayer } from '../players/players.ts';
import { readRun } from '../runs/runs.ts';
import { deleteReports, NO_RUN, upsertLeagueReport, upsertReport } from './repository.ts';

export class ReportError extends DomainError<'unclear-target' | 'not-found'> {}

/** A player has one report on each thing. A second replaces its reason. */
export async function fileReport(
  database: Database,
  reporterId: string,
  { run, player, league, reason = '' }: ReportRequest,
  now: Date,
): Promise<void> {
  if ([run, player, league].filter(Boolean).length !== 1)
    throw new ReportError('unclear-target', 'body: give one of "run", "player" and "league".');
  const plainReason = plainLine(reason);
  if (league) {
    return database.write(async (queries) => {
      await expectMember(queries, league, reporterId);
      await upsertLeagueReport(queries, { reporterId, leagueId: league }, plainReason, now);
    });
  }
  const { id: playerId } = run
    ? (await readRun(database, run, { playerId: reporterId })).player
    : await readShownPlayer(database.tables, player ?? '');
  try {
    await database.change((queries) =>
      upsertReport(queries, { reporterId, playerId, runId: run ?? NO_RUN }, plainReason, now),
    );
  } catch (error) {
    if (!isMissingRow(error)) throw error;
    // One of the two players was deleted meanwhile.
    await expectGoodStanding(database, reporterId);
    throw noSuchPlayer(playerId);
  }
}

export async function dismissReport(database: Database, id: string): Promise<void> {
  const count = await database.change(
    async (queries) =>
      (await deleteReports(queries, { id })) + (await queries.leagueReport.deleteMany({ where: { id } })).count,
  );
  if (count === 0) throw new ReportError('not-found', `There is no report "${id}".`);
}
