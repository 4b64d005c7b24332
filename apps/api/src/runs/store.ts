import type { Receipt } from '@out-of-order/protocol';
import { type Board, boardsOf, entrantOf } from '../boards/board.ts';
import { Entries } from '../boards/entries.ts';
import { findEntry } from '../boards/repository.ts';
import { ranksOf } from '../boards/score-counts.ts';
import type { BoardChange, TopPages } from '../boards/top-pages.ts';
import type { Database, RunRow, SeatRow, SqlQueries, SqlReads, TicketRow } from '../database/database.ts';
import { unsettleRounds } from '../leagues/results.ts';
import { createBatcher } from '../lib/batching.ts';
import { newId } from '../lib/ids.ts';
import { teamIdOf } from '../players/teams.ts';
import { findStandings, findUsableTickets, insertRuns, insertSeats, type NewRun } from './repository.ts';

/** A run that has passed every check. */
export interface CheckedRun {
  readonly ticket: TicketRow;
  readonly run: Pick<RunRow, 'score' | 'steps' | 'hash' | 'live' | 'playedAt' | 'inputs'>;
  /** For the run of a room, the id of each seat's player. */
  readonly team?: readonly string[];
}

/** Without a receipt, something changed since the checks: the ticket has been used, or its players are all gone or banned. */
export type StoreRun = (checked: CheckedRun) => Promise<Receipt | undefined>;

export const LARGEST_BATCH = 100;

/** Runs that arrive while one transaction is being written share the next, and so share its wait for the disk. */
export function createRunStore(database: Database, topPages: TopPages): StoreRun {
  return createBatcher(LARGEST_BATCH, async (batch: readonly CheckedRun[]) => {
    const candidates = batch.map((checked): Candidate => ({ ...checked, id: newId() }));
    try {
      const { receipts, changes } = await database.direct.write(async (queries) =>
        store(queries, await admit(queries, candidates)),
      );
      for (const change of changes) topPages.update(change);
      return candidates.map(({ id }) => receipts.find((receipt) => receipt.id === id));
    } catch (error) {
      // A commit whose answer was lost may have happened.
      topPages.invalidateAll();
      throw error;
    }
  });
}

interface Candidate extends CheckedRun {
  readonly id: string;
}

interface Accepted extends Candidate {
  readonly run: CheckedRun['run'] & Pick<RunRow, 'playerId' | 'teamId' | 'byBot'>;
  readonly boards: readonly Board[];
  readonly entrantId: string;
  /** Those of a room's players who still exist. */
  readonly seats: readonly Omit<SeatRow, 'runSerial'>[];
}

/** Goes by the tickets and players as they are under the lock, since a moderator may have acted after the checks. */
async function admit(queries: SqlReads, candidates: readonly Candidate[]): Promise<Accepted[]> {
  const usable = await findUsableTickets(
    queries,
    candidates.map(({ ticket }) => ticket.id),
  );
  const standings = await findStandings(
    queries,
    candidates.flatMap(({ team = [] }) => team),
  );
  return candidates.flatMap((candidate): Accepted | [] => {
    const { ticket, team } = candidate;
    const players = team?.flatMap((id) => standings.get(id) ?? []);
    const byBot = players?.some(({ bot }) => bot) ?? usable.get(ticket.id) ?? false;
    // A ticket is taken out as it is used, so only the first of its runs in this batch is accepted.
    if (players?.every(({ banned }) => banned) || !usable.delete(ticket.id)) return [];
    const run = { ...candidate.run, playerId: ticket.playerId, teamId: team ? teamIdOf(team) : null, byBot };
    const seats = team?.flatMap((playerId, seat) => (standings.has(playerId) ? { seat, playerId } : [])) ?? [];
    return { ...candidate, run, seats, boards: boardsOf(ticket, run), entrantId: entrantOf(run) };
  });
}

async function store(
  queries: SqlQueries,
  accepted: readonly Accepted[],
): Promise<{ receipts: Receipt[]; changes: BoardChange[] }> {
  if (accepted.length === 0) return { receipts: [], changes: [] };
  const entries = await Entries.load(
    queries,
    accepted.flatMap(({ boards }) => boards),
    accepted.map(({ entrantId }) => entrantId),
  );
  const rows = withPersonalBests(accepted, entries.draft());
  const serials = await insertRuns(queries, rows);
  await insertSeats(
    queries,
    accepted.flatMap(({ id, seats }) => seats.map((seat) => ({ ...seat, runSerial: serials.get(id) ?? 0 }))),
  );
  for (const { id, entrantId, run, boards } of accepted)
    entries.offer(boards, { entrantId, score: run.score, serial: serials.get(id) ?? 0 });
  await entries.save(queries);
  await unsettleRounds(
    queries,
    accepted.flatMap(({ ticket }) => ticket.roundId ?? []),
  );

  const { ranks, changes } = await entries.outcome(
    queries,
    accepted.map(({ entrantId, boards: [board] }) => ({ board, entrantId })),
  );
  return { receipts: rows.map((run, index) => asReceipt(run, ranks[index] ?? null)), changes };
}

function asReceipt({ id, score, personalBest, live, byBot }: NewRun, rank: number | null): Receipt {
  return { id, score, rank, ...(byBot && { bots: true }), personalBest, live };
}

/** A run must also beat its entrant's earlier runs in this batch. They have no serials yet, so they go in a draft. */
function withPersonalBests(accepted: readonly Accepted[], draft: Entries): NewRun[] {
  return accepted.map(({ id, ticket, entrantId, run, boards }) => {
    const [board] = boards;
    const personalBest = board !== undefined && run.score > (draft.bestOf(board, entrantId) ?? -1);
    draft.offer(boards, { entrantId, score: run.score, serial: 0 });
    return { ...run, id, ticketId: ticket.id, personalBest };
  });
}

/** The receipt of a run that is already stored, with its rank as it is now. */
export async function receiptOf({ tables }: Database, ticket: TicketRow, run: RunRow): Promise<Receipt> {
  const [board] = boardsOf(ticket, run);
  const entry = board && (await findEntry(tables, board, entrantOf(run)));
  const [rank = null] = await ranksOf(tables, entry ? [entry] : []);
  return asReceipt(run, rank);
}
