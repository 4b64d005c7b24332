import { checkHeader, createReplay, mergeInputs } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import type { Receipt, Submission } from '@out-of-order/protocol';
import { boardKey, enterIfBetter, findEntry, rankOf } from '../boards/entries.ts';
import type { Run, Ticket } from '../database/generated/client.ts';
import type { Queries } from '../database/open.ts';
import { ApiProblem, orProblem } from '../http/problem.ts';
import { newId } from '../ids.ts';
import { explainDeletedPlayer } from '../players/players.ts';
import type { Services } from '../services.ts';
import { packInputs } from './packed-inputs.ts';
import { setupOf } from './tickets.ts';
import { judgeTiming } from './timing.ts';

export interface Accepted {
  readonly receipt: Receipt;
  /** False when the same run had been stored before. */
  readonly isNew: boolean;
}

type VerifiedRun = Pick<Run, 'score' | 'steps' | 'hash' | 'live' | 'playedAt' | 'inputs'>;

/** Nothing is written until every check has passed, so a refusal leaves the ticket usable. */
export async function submitRun(services: Services, playerId: string, submission: Submission): Promise<Accepted> {
  const { database, verifier, clock } = services;
  const playedAt = clock();
  const ticket = await database.ticket.findFirst({
    where: { id: submission.ticket, playerId },
    include: { run: true },
  });
  if (!ticket)
    throw new ApiProblem('not-found', `You have no ticket "${submission.ticket}". POST /api/tickets gives one.`);

  const merged = mergeInputs(submission.inputs);
  // Before the expiry check: a retry of a stored run is a success for ever.
  if (ticket.run) return acceptAgain(database, ticket, ticket.run, packInputs(merged), submission.score);
  if (playedAt >= ticket.expiresAt) {
    throw new ApiProblem('ticket-expired', `The ticket expired at ${ticket.expiresAt.toISOString()}. Start a new run.`);
  }

  const setup = setupOf(ticket);
  const { game } = orProblem(checkHeader(GAMES, createReplay(setup, merged)), 'invalid-replay');
  const inputs = packInputs(merged);
  const { score, steps, hash } = orProblem(await verifier.verify({ setup, inputs }), 'invalid-replay');
  checkClaim(submission.score, score);
  const { live } = judgeTiming(game.pace, steps, playedAt.getTime() - ticket.issuedAt.getTime());
  return database.$transaction((queries) => store(queries, ticket, { score, steps, hash, live, playedAt, inputs }));
}

async function store(queries: Queries, ticket: Ticket, verified: VerifiedRun): Promise<Accepted> {
  const { playerId } = ticket;
  // Writing the player's row first makes their submissions take turns, on either database.
  await queries.player
    .update({ where: { id: playerId }, data: { lastRunAt: verified.playedAt }, select: { id: true } })
    .catch(explainDeletedPlayer);
  const twin = await queries.run.findUnique({ where: { ticketId: ticket.id } });
  if (twin) return acceptAgain(queries, ticket, twin, verified.inputs, verified.score);

  const best = await findEntry(queries, boardKey(ticket), playerId);
  const personalBest = !best || verified.score > best.score;
  const run = await queries.run.create({
    data: { ...verified, id: newId(), ticketId: ticket.id, playerId, personalBest },
  });
  await enterIfBetter(queries, boardKey(ticket), run);
  if (run.live) await enterIfBetter(queries, boardKey(ticket, { liveOnly: true }), run);
  return { receipt: await receiptFor(queries, ticket, run), isNew: true };
}

async function acceptAgain(
  queries: Queries,
  ticket: Ticket,
  run: Run,
  inputs: Uint8Array,
  claimedScore: number,
): Promise<Accepted> {
  if (Buffer.compare(run.inputs, inputs) !== 0) {
    throw new ApiProblem('ticket-used', `The ticket was used for another run, "${run.id}". Each run needs its own.`);
  }
  checkClaim(claimedScore, run.score);
  return { receipt: await receiptFor(queries, ticket, run), isNew: false };
}

function checkClaim(claimed: number, score: number): void {
  if (claimed !== score) throw new ApiProblem('score-mismatch', `These inputs score ${score}, not ${claimed}.`);
}

async function receiptFor(queries: Queries, ticket: Ticket, { id, score, personalBest, live }: Run): Promise<Receipt> {
  const board = boardKey(ticket);
  const best = await findEntry(queries, board, ticket.playerId);
  return { id, score, rank: best && (await rankOf(queries, board, best.score)), personalBest, live };
}
