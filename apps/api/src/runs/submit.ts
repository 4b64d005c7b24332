import { findGame } from '@out-of-order/engine';
import type { Receipt } from '@out-of-order/protocol';
import { boardsOf } from '../boards/board.ts';
import { ranksOf } from '../boards/score-counts.ts';
import type { Database, RunRow, TicketRow } from '../database/database.ts';
import { ApiProblem, orProblem } from '../http/problem.ts';
import { expectGoodStanding } from '../players/players.ts';
import type { Services } from '../services.ts';
import { setupOf } from '../tickets/tickets.ts';
import type { PackedSubmission } from '../verification/read-submission.ts';
import { workOf } from '../verification/work.ts';
import type { Arrival } from './store.ts';
import { judgeTiming } from './timing.ts';

export interface Accepted {
  readonly receipt: Receipt;
  /** False when the same run had been stored before. */
  readonly isNew: boolean;
}

/** Nothing is written until every check has passed, so a refusal leaves the ticket usable. */
export async function submitRun(services: Services, playerId: string, body: Uint8Array): Promise<Accepted> {
  const { database, verifier, clock } = services;
  const playedAt = clock();
  const submission = orProblem(await verifier.read(playerId, body), 'invalid-request');
  const ticket = await services.findTicket(submission.ticket);
  // The player may be deleted or banned at any moment, and that is then the reason for a refusal.
  const refuse = (problem: ApiProblem): Promise<never> =>
    expectGoodStanding(database, playerId).then(() => Promise.reject(problem));
  const noTicket = (): ApiProblem =>
    new ApiProblem('not-found', `You have no ticket "${submission.ticket}". POST /api/tickets gives one.`);
  if (ticket?.playerId !== playerId) return refuse(noTicket());

  // A used ticket is rare, so it is looked for only once the run has not been stored. Its answer then comes first.
  let refusal: ApiProblem | undefined;
  try {
    const receipt = await services.storeRun(await check(services, ticket, submission, playedAt));
    if (receipt) return { receipt, isNew: true };
  } catch (error) {
    if (!(error instanceof ApiProblem)) throw error;
    refusal = error;
  }
  const earlier = await database.tables.run.findUnique({ where: { ticketId: ticket.id } });
  if (!earlier) return refuse(refusal ?? noTicket());
  return { receipt: await acceptAgain(database, ticket, earlier, submission), isNew: false };
}

async function check(
  { games, verifier }: Services,
  ticket: TicketRow,
  { inputs, steps: length, score: claimed }: PackedSubmission,
  playedAt: Date,
): Promise<Arrival> {
  if (playedAt >= ticket.expiresAt) {
    throw new ApiProblem('ticket-expired', `The ticket expired at ${ticket.expiresAt.toISOString()}. Start a new run.`);
  }
  const { game } = orProblem(findGame(games, ticket.game), 'invalid-replay');
  const verdict = await verifier.verify(ticket.playerId, { setup: setupOf(ticket), inputs }, workOf(game.pace, length));
  const { score, steps, hash } = orProblem(verdict, 'invalid-replay');
  checkClaim(claimed, score);
  const { live } = judgeTiming(game.pace, steps, playedAt.getTime() - ticket.issuedAt.getTime());
  return { ticket, run: { score, steps, hash, live, playedAt, inputs } };
}

/** A retry of a stored run is a success for ever. If its replay has been dropped, its length must do. */
async function acceptAgain(
  database: Database,
  ticket: TicketRow,
  run: RunRow,
  submission: PackedSubmission,
): Promise<Receipt> {
  const { id, score, personalBest, live, inputs, playerId } = run;
  const isSame = inputs ? Buffer.compare(inputs, submission.inputs) === 0 : submission.steps === run.steps;
  if (!isSame)
    throw new ApiProblem('ticket-used', `The ticket was used for another run, "${id}". Each run needs its own.`);
  checkClaim(submission.score, score);

  const [board = ''] = boardsOf(ticket, run);
  const entry = await database.tables.boardEntry.findUnique({ where: { playerId_board: { playerId, board } } });
  const [rank = null] = await ranksOf(database.tables, entry ? [entry] : []);
  return { id, score, rank, personalBest, live };
}

function checkClaim(claimed: number, score: number): void {
  if (claimed !== score) throw new ApiProblem('score-mismatch', `These inputs score ${score}, not ${claimed}.`);
}
