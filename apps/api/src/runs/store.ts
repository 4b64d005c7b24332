import type { Receipt } from '@out-of-order/protocol';
import { boardsOf } from '../boards/board.ts';
import { Entries } from '../boards/entries.ts';
import { ranksOf } from '../boards/score-counts.ts';
import type { TopPages } from '../boards/top-pages.ts';
import type { Database, Queries, RunRow, TicketRow } from '../database/database.ts';
import { list } from '../database/sql.ts';
import { batching } from '../lib/batching.ts';
import { newId } from '../lib/ids.ts';

/** A run that has passed every check. */
export interface Arrival {
  readonly ticket: TicketRow;
  readonly run: Pick<RunRow, 'score' | 'steps' | 'hash' | 'live' | 'playedAt' | 'inputs'>;
}

/** Without a receipt, something changed since the checks: the ticket has been used, or its player is gone or banned. */
export type Stored = Receipt | undefined;

const LARGEST_BATCH = 100;

/** Runs that arrive while one transaction is being written share the next, and so share its wait for the disk. */
export function createRunStore(database: Database, topPages: TopPages): (arrival: Arrival) => Promise<Stored> {
  return batching(LARGEST_BATCH, async (arrivals: readonly Arrival[]) => {
    const candidates = arrivals.map((arrival) => ({
      ...arrival,
      id: newId(),
      boards: boardsOf(arrival.ticket, arrival.run),
    }));
    try {
      const receipts = await database.write((queries) => store(queries, candidates));
      return candidates.map(({ id }) => receipts.find((receipt) => receipt.id === id));
    } finally {
      // Also after a failure, since a commit whose answer was lost may have happened.
      topPages.forget(candidates.flatMap(({ boards }) => boards));
    }
  });
}

type Candidate = Arrival & { readonly id: string; readonly boards: readonly string[] };

async function store(queries: Queries, candidates: readonly Candidate[]): Promise<Receipt[]> {
  const usable = await usableTickets(queries, candidates);
  const accepted = candidates.filter(({ ticket }) => usable.delete(ticket.id));
  if (accepted.length === 0) return [];

  const stored = await queries.boardEntry.findMany({
    where: {
      playerId: { in: accepted.map(({ ticket }) => ticket.playerId) },
      board: { in: [...new Set(accepted.flatMap(({ boards }) => boards))] },
    },
  });
  const rows = withPersonalBests(accepted, new Entries(stored));
  const serials = await queries.run.createManyAndReturn({ data: rows, select: { id: true, serial: true } });

  const entries = new Entries(stored);
  for (const { id, ticket, run, boards } of accepted) {
    entries.offer(boards, {
      playerId: ticket.playerId,
      score: run.score,
      serial: serials.find((row) => row.id === id)?.serial ?? 0,
    });
  }
  await entries.save(queries);

  const places = accepted.map(({ ticket, boards: [board = ''] }) => ({
    board,
    score: entries.bestOf(board, ticket.playerId) ?? 0,
  }));
  const ranks = await ranksOf(queries, places);
  return rows.map(({ id, score, personalBest, live }, index) => ({
    id,
    score,
    rank: places[index]?.board ? (ranks[index] ?? null) : null,
    personalBest,
    live,
  }));
}

async function usableTickets(queries: Queries, candidates: readonly Candidate[]): Promise<Set<string>> {
  const tickets = await queries.$queryRaw<{ id: string }[]>`
    SELECT t.id FROM "Ticket" t JOIN "Player" p ON p.id = t."playerId"
    WHERE t.id IN (${list(candidates.map(({ ticket }) => ticket.id))})
      AND NOT p.banned AND NOT EXISTS (SELECT 1 FROM "Run" r WHERE r."ticketId" = t.id)`;
  return new Set(tickets.map(({ id }) => id));
}

/** The runs have no serials yet, so `trial` is thrown away afterwards. */
function withPersonalBests(accepted: readonly Candidate[], trial: Entries): Omit<RunRow, 'serial' | 'hidden'>[] {
  return accepted.map(({ id, ticket: { id: ticketId, playerId }, run, boards }) => {
    const [board] = boards;
    const personalBest = board !== undefined && run.score > (trial.bestOf(board, playerId) ?? -1);
    trial.offer(boards, { playerId, score: run.score, serial: 0 });
    return { ...run, id, ticketId, playerId, personalBest };
  });
}
