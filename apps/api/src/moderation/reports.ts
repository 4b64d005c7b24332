import type { ReportRequest } from '@out-of-order/protocol';
import { findShownPlayer } from '../accounts/profile.ts';
import { isMissingRow } from '../database/errors.ts';
import { ApiProblem } from '../http/problem.ts';
import { newId } from '../lib/ids.ts';
import { expectGoodStanding } from '../players/players.ts';
import { readRun } from '../runs/stored-runs.ts';
import type { Services } from '../services.ts';

/** A player has one report on each thing. A second replaces its reason. */
export async function fileReport(
  { database, clock }: Services,
  reporterId: string,
  { run, player, reason = '' }: ReportRequest,
): Promise<void> {
  if ((run === undefined) === (player === undefined))
    throw new ApiProblem('invalid-request', 'body: give either "run" or "player".');
  const { id: playerId } = run
    ? (await readRun(database, run)).player
    : await findShownPlayer(database.tables, player ?? '');
  const subject = { reporterId, playerId, runId: run ?? '' };
  // It is printed on an operator's terminal, so it holds nothing that could steer one.
  const plain = { reason: reason.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ').trim() };
  try {
    await database.change(({ report }) =>
      report.upsert({
        where: { reporterId_playerId_runId: subject },
        create: { id: newId(), ...subject, ...plain, createdAt: clock() },
        update: plain,
      }),
    );
  } catch (error) {
    if (!isMissingRow(error)) throw error;
    // One of the two players was deleted meanwhile.
    await expectGoodStanding(database, reporterId);
    throw new ApiProblem('not-found', `There is no player "${playerId}".`);
  }
}
