import { type DescribedGame, findGame, type Pace, stepsToMilliseconds } from '@out-of-order/engine';
import type { Receipt } from '@out-of-order/protocol';
import { isOfPuzzle } from '../boards/puzzles.ts';
import type { Database, RunRow, TicketRow } from '../database/database.ts';
import { LeagueError } from '../leagues/league-error.ts';
import { rankInRound } from '../leagues/results.ts';
import { DomainError, orThrow } from '../lib/errors.ts';
import { expectGoodStanding } from '../players/players.ts';
import { setupOf, TicketError, type Tickets } from '../tickets/tickets.ts';
import type { PackedSubmission } from '../verification/read-submission.ts';
import type { Verifier } from '../verification/verifier.ts';
import { workOf } from '../verification/work.ts';
import { findRunOfTicket } from './repository.ts';
import { RunError } from './runs.ts';
import { type CheckedRun, receiptOf, type StoreRun } from './store.ts';

const EARLY_TOLERANCE_MS = 2000;
const LIVE_PERCENT = 110;
const LIVE_GRACE_MS = 15_000;

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  readonly verifier: Pick<Verifier, 'read' | 'verify'>;
  readonly tickets: Pick<Tickets, 'find'>;
  readonly store: StoreRun;
  clock(): Date;
}

export interface Accepted {
  readonly receipt: Receipt;
  /** False when the same run had been stored before. */
  readonly isNew: boolean;
}

export class Submissions {
  readonly #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  /** Nothing is written until every check has passed, so a refusal leaves the ticket usable. */
  async submit(playerId: string, body: Uint8Array): Promise<Accepted> {
    const { games, database, verifier, tickets, store, clock } = this.#dependencies;
    const playedAt = clock();
    const submission = orThrow(await verifier.read(playerId, body), (message) => new RunError('malformed', message));
    const ticket = await tickets.find(submission.ticket);
    // The player may be deleted or banned at any moment, and that is then the reason for a refusal.
    const refuse = (error: DomainError): Promise<never> =>
      expectGoodStanding(database, playerId).then(() => Promise.reject(error));
    const noTicket = (): TicketError => new TicketError('not-found', `You have no ticket "${submission.ticket}".`);
    if (ticket?.playerId !== playerId) return refuse(noTicket());
    const shown = async (receipt: Receipt): Promise<Receipt> => {
      const round = ticket.roundId;
      if (round) return { ...receipt, round, rank: await rankInRound(database, round, playerId) };
      return isOfPuzzle(games, ticket) ? { ...receipt, rank: null } : receipt;
    };

    // A ticket is rarely used twice, so its earlier run is looked for only if this one is not stored.
    // If there is one, it decides the answer, whatever else is wrong.
    let refusal: DomainError | undefined;
    try {
      const receipt = await store(await this.#check(playerId, ticket, submission, playedAt));
      if (receipt) return { receipt: await shown(receipt), isNew: true };
    } catch (error) {
      if (!(error instanceof DomainError)) throw error;
      refusal = error;
    }
    const earlier = await findRunOfTicket(database.tables, ticket.id);
    if (!earlier) return refuse(refusal ?? noTicket());
    return { receipt: await shown(await acceptAgain(database, ticket, earlier, submission)), isNew: false };
  }

  async #check(playerId: string, ticket: TicketRow, submission: PackedSubmission, playedAt: Date): Promise<CheckedRun> {
    const { games, verifier } = this.#dependencies;
    const { inputs } = submission;
    if (playedAt >= ticket.expiresAt && ticket.roundId)
      throw new LeagueError('round-closed', `The round took its last run at ${ticket.expiresAt.toISOString()}.`);
    if (playedAt >= ticket.expiresAt)
      throw new TicketError('expired', `The ticket expired at ${ticket.expiresAt.toISOString()}. Start a new run.`);
    const invalid = (message: string): RunError => new RunError('invalid-replay', message);
    if (submission.seats !== ticket.seats) {
      const wanted =
        ticket.seats > 1 ? `${ticket.seats} seats. Send a log for each, in "seats"` : 'one player. Send "inputs"';
      throw invalid(`The ticket is for ${wanted}.`);
    }
    const { game } = orThrow(findGame(games, ticket.game), invalid);
    const work = workOf(game.pace, submission.steps);
    const verdict = await verifier.verify(playerId, { setup: setupOf(ticket), inputs }, work);
    const { score, steps, hash } = orThrow(verdict, invalid);
    checkClaim(submission.score, score);
    const { live } = judgeTiming(game.pace, steps, playedAt.getTime() - ticket.issuedAt.getTime());
    return { ticket, run: { score, steps, hash, live, playedAt, inputs } };
  }
}

/** Answers a repeat of a stored run with its receipt. If its replay has been dropped, only the lengths are compared. */
async function acceptAgain(
  database: Database,
  ticket: TicketRow,
  run: RunRow,
  submission: PackedSubmission,
): Promise<Receipt> {
  const { id, score, inputs } = run;
  const isSame = inputs ? Buffer.compare(inputs, submission.inputs) === 0 : submission.steps === run.steps;
  if (!isSame) throw new TicketError('used', `The ticket was used for another run, "${id}". Each run needs its own.`);
  checkClaim(submission.score, score);
  return receiptOf(database, ticket, run);
}

function checkClaim(claimed: number, score: number): void {
  if (claimed !== score) throw new RunError('score-mismatch', `These inputs score ${score}, not ${claimed}.`);
}

/** Refuses a run that arrived sooner than it could be played, and says whether it counts as live. */
export function judgeTiming(pace: Pace, steps: number, elapsedMs: number): { live: boolean | null } {
  if (pace === 'turn-based') return { live: null };
  const lengthMs = stepsToMilliseconds(steps);
  const earlyByMs = lengthMs - EARLY_TOLERANCE_MS - elapsedMs;
  if (earlyByMs > 0) {
    const wait = Math.ceil(earlyByMs / 1000);
    const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
    const message = `The run takes ${inSeconds(lengthMs)} to play, but its ticket is only ${inSeconds(elapsedMs)} old. Send it again in ${wait} s.`;
    throw new RunError('too-early', message, { retryAfterSeconds: wait });
  }
  return { live: elapsedMs <= (lengthMs * LIVE_PERCENT) / 100 + LIVE_GRACE_MS };
}
