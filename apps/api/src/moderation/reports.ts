import type { ReportRequest } from '@out-of-order/protocol';
import type { Database } from '../database/database.ts';
import { isMissingRow } from '../database/errors.ts';
import { DomainError } from '../lib/errors.ts';
import { expectGoodStanding, noSuchPlayer, readShownPlayer } from '../players/players.ts';
import { readRun } from '../runs/runs.ts';
import { deleteReports, NO_RUN, upsertReport } from './repository.ts';

export class ReportError extends DomainError<'unclear-target' | 'not-found'> {}

/** A player has one report on each thing. A second replaces its reason. */
export async function fileReport(
  database: Database,
  reporterId: string,
  { run, player, reason = '' }: ReportRequest,
  now: Date,
): Promise<void> {
  if ((run === undefined) === (player === undefined))
    throw new ReportError('unclear-target', 'body: give either "run" or "player".');
  const { id: playerId } = run
    ? (await readRun(database, run)).player
    : await readShownPlayer(database.tables, player ?? '');
  // The reason is printed on an operator's terminal, so control characters are taken out.
  const plainReason = reason.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ').trim();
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
  const count = await database.change((queries) => deleteReports(queries, { id }));
  if (count === 0) throw new ReportError('not-found', `There is no report "${id}".`);
}
