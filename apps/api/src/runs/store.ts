import type { Receipt } from '@out-of-order/protocol';
import { type Board, boardsOf, entrantOf } from '../boards/board.ts';
import { Entries } from '../boards/entries.ts';
import { findEntry } from '../boards/repository.ts';
import { ranksOf } from '../boards/score-counts.ts';
import type { TopPages } from '../boards/top-pages.ts';
import type { Database, Queries, RunRow, TicketRow } from '../database/database.ts';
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

const LARGEST_BATCH = 100;

/** Runs that arrive while one transaction is being written share the next, and so share its wait for the disk. */
export function createRunStore(database: Database, topPages: TopPages): StoreRun {
  return createBatcher(LARGEST_BATCH, async (batch: readonly CheckedRun[]) => {
    const candidates = batch.map((checked): Candidate => {
      const { ticket, run, team } = checked;
      const owner = { playerId: ticket.playerId, teamId: team ? teamIdOf(team) : null };
      return { ...checked, id: newId(), boards: boardsOf(ticket, run), owner, entrantId: entrantOf(owner) };
    });
    try {
      const receipts = await database.write((queries) => store(queries, candidates));
      return candidates.map(({ id }) => receipts.find((receipt) => receipt.id === id));
    } finally {
      // Also after a failure, since a commit whose answer was lost may have happened.
      topPages.invalidate(candidates.flatMap(({ boards }) => boards));
    }
  });
}

interface Candidate extends CheckedRun {
  readonly id: string;
  readonly boards: readonly Board[];
  readonly owner: Pick<RunRow, 'playerId' | 'teamId'>;
  readonly entrantId: string;
}

async function store(queries: Queries, candidates: readonly Candidate[]): Promise<Receipt[]> {
  const usable = await findUsableTickets(
    queries,
    candidates.map(({ ticket }) => ticket.id),
  );
  const isBanned = await findStandings(
    queries,
    candidates.flatMap(({ team = [] }) => team),
  );
  // A ticket is taken out as it is used, so only the first of its runs in this batch is accepted.
  const accepted = candidates.filter(
    ({ ticket, team }) => (team?.some((id) => isBanned.get(id) === false) ?? true) && usable.delete(ticket.id),
  );
  if (accepted.length === 0) return [];

  const entries = await Entries.load(
    queries,
    accepted.flatMap(({ boards }) => boards),
    accepted.map(({ entrantId }) => entrantId),
  );
  const rows = withPersonalBests(accepted, entries.draft());
  const serials = await insertRuns(queries, rows);
  const seats = accepted.flatMap(({ id, team = [] }) =>
    team.flatMap((playerId, seat) =>
      isBanned.has(playerId) ? { runSerial: serials.get(id) ?? 0, seat, playerId } : [],
    ),
  );
  await insertSeats(queries, seats);
  for (const { id, entrantId, run, boards } of accepted)
    entries.offer(boards, { entrantId, score: run.score, serial: serials.get(id) ?? 0 });
  await entries.save(queries);
  await unsettleRounds(
    queries,
    accepted.flatMap(({ ticket }) => ticket.roundId ?? []),
  );

  const ranks = await entries.ranks(
    queries,
    accepted.map(({ entrantId, boards: [board] }) => ({ board, entrantId })),
  );
  return rows.map(({ id, score, personalBest, live }, index) => ({
    id,
    score,
    rank: ranks[index] ?? null,
    personalBest,
    live,
  }));
}

/** A run must also beat its entrant's earlier runs in this batch. They have no serials yet, so they go in a draft. */
function withPersonalBests(accepted: readonly Candidate[], draft: Entries): NewRun[] {
  return accepted.map(({ id, ticket, owner, entrantId, run, boards }) => {
    const [board] = boards;
    const personalBest = board !== undefined && run.score > (draft.bestOf(board, entrantId) ?? -1);
    draft.offer(boards, { entrantId, score: run.score, serial: 0 });
    return { ...run, id, ticketId: ticket.id, ...owner, personalBest };
  });
}

/** The receipt of a run that is already stored, with its rank as it is now. */
export async function receiptOf({ tables }: Database, ticket: TicketRow, run: RunRow): Promise<Receipt> {
  const { id, score, personalBest, live } = run;
  const [board] = boardsOf(ticket, run);
  const entry = board && (await findEntry(tables, board, entrantOf(run)));
  const [rank = null] = await ranksOf(tables, entry ? [entry] : []);
  return { id, score, rank, personalBest, live };
}
