import type { Receipt } from '@out-of-order/protocol';
import { type Board, boardsOf } from '../boards/board.ts';
import { Entries } from '../boards/entries.ts';
import type { TopPages } from '../boards/top-pages.ts';
import type { Database, Queries, RunRow, TicketRow } from '../database/database.ts';
import { createBatcher } from '../lib/batching.ts';
import { newId } from '../lib/ids.ts';
import { findUsableTickets, insertRuns, type NewRun } from './repository.ts';

/** A run that has passed every check. */
export interface CheckedRun {
  readonly ticket: TicketRow;
  readonly run: Pick<RunRow, 'score' | 'steps' | 'hash' | 'live' | 'playedAt' | 'inputs'>;
}

/** Without a receipt, something changed since the checks: the ticket has been used, or its player is gone or banned. */
export type StoreRun = (checked: CheckedRun) => Promise<Receipt | undefined>;

const LARGEST_BATCH = 100;

/** Runs that arrive while one transaction is being written share the next, and so share its wait for the disk. */
export function createRunStore(database: Database, topPages: TopPages): StoreRun {
  return createBatcher(LARGEST_BATCH, async (batch: readonly CheckedRun[]) => {
    const candidates = batch.map((checked) => ({
      ...checked,
      id: newId(),
      boards: boardsOf(checked.ticket, checked.run),
    }));
    try {
      const receipts = await database.write((queries) => store(queries, candidates));
      return candidates.map(({ id }) => receipts.find((receipt) => receipt.id === id));
    } finally {
      // Also after a failure, since a commit whose answer was lost may have happened.
      topPages.invalidate(candidates.flatMap(({ boards }) => boards));
    }
  });
}

type Candidate = CheckedRun & { readonly id: string; readonly boards: readonly Board[] };

async function store(queries: Queries, candidates: readonly Candidate[]): Promise<Receipt[]> {
  const usable = await findUsableTickets(
    queries,
    candidates.map(({ ticket }) => ticket.id),
  );
  // A ticket is taken out as it is used, so only the first of its runs in this batch is accepted.
  const accepted = candidates.filter(({ ticket }) => usable.delete(ticket.id));
  if (accepted.length === 0) return [];

  const entries = await Entries.load(
    queries,
    accepted.flatMap(({ boards }) => boards),
    accepted.map(({ ticket }) => ticket.playerId),
  );
  const rows = withPersonalBests(accepted, entries.draft());
  const serials = await insertRuns(queries, rows);
  for (const { id, ticket, run, boards } of accepted)
    entries.offer(boards, { playerId: ticket.playerId, score: run.score, serial: serials.get(id) ?? 0 });
  await entries.save(queries);

  const ranks = await entries.ranks(
    queries,
    accepted.map(({ ticket: { playerId }, boards: [board] }) => ({ board, playerId })),
  );
  return rows.map(({ id, score, personalBest, live }, index) => ({
    id,
    score,
    rank: ranks[index] ?? null,
    personalBest,
    live,
  }));
}

/** A run must also beat its player's earlier runs in this batch. They have no serials yet, so they go in a draft. */
function withPersonalBests(accepted: readonly Candidate[], draft: Entries): NewRun[] {
  return accepted.map(({ id, ticket: { id: ticketId, playerId }, run, boards }) => {
    const [board] = boards;
    const personalBest = board !== undefined && run.score > (draft.bestOf(board, playerId) ?? -1);
    draft.offer(boards, { playerId, score: run.score, serial: 0 });
    return { ...run, id, ticketId, playerId, personalBest };
  });
}
