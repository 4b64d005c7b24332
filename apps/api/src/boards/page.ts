import type { BoardPage } from '@out-of-order/protocol';
import type { Database, Reads } from '../database/database.ts';
import type { Board } from './board.ts';
import { comparePlaces, type Place, printCursor } from './cursor.ts';
import { describeEntries, findBestSeatedEntry, findBoard, findNeighbours } from './repository.ts';
import { describeScore } from './score-counts.ts';

export interface PageRequest {
  readonly limit: number;
  readonly after?: Place | undefined;
  readonly before?: Place | undefined;
  readonly aroundPlayer?: string | undefined;
  readonly wantsAhead?: boolean;
}

/** The rows of a page, and what lies beyond them. */
interface Window {
  readonly rows: readonly Place[];
  readonly hasMoreAbove: boolean;
  readonly hasMoreBelow: boolean;
  /** Of the entries with the nearest score above the centre's, the last. */
  readonly ahead?: Place | undefined;
}

/** One transaction, so that the rows, their ranks and the total agree. No query reads more than a few pages. */
export function readPage(database: Database, board: Board, request: PageRequest): Promise<BoardPage> {
  const { limit, aroundPlayer, wantsAhead } = request;
  return database.read(async (queries) => {
    const found = await findBoard(queries, board, aroundPlayer);
    if (!found) return { entries: [], total: 0, next: null };
    const { boardId, own = [] } = found;
    const seated = aroundPlayer && board.seats > 1 ? await findBestSeatedEntry(queries, boardId, aroundPlayer) : [];
    const [centre] = seated.concat(own).sort(comparePlaces);
    const window = await (centre
      ? findAround(queries, boardId, centre, limit)
      : findByCursor(queries, boardId, request));

    const { rows } = window;
    const ahead = wantsAhead ? window.ahead : undefined;
    const first = await describeScore(queries, { boardId, score: rows[0]?.score ?? 0 });
    const ranked = withRanks(rows, first);
    if (ahead) ranked.push({ ...ahead, rank: (await describeScore(queries, { boardId, score: ahead.score })).rank });
    const entries = await describeEntries(queries, board, ranked);
    const [start = request.after, last] = [rows[0], rows.at(-1)];
    return {
      ...(ahead && { ahead: entries.pop() }),
      entries,
      total: first.total,
      next: last && window.hasMoreBelow ? printCursor(last) : null,
      ...(start && window.hasMoreAbove && { previous: printCursor(start) }),
    };
  });
}

async function findByCursor(queries: Reads, boardId: number, { limit, after, before }: PageRequest): Promise<Window> {
  // The page before begins after the row that is a page further up. With no such row, it is the top.
  const from = before ? (await findNeighbours(queries, boardId, before, { above: limit + 1 })).above[limit] : after;
  const { below } = await findNeighbours(queries, boardId, from, { below: limit + 1 });
  const start = from && (below[0] ?? from);
  const hasMoreAbove =
    start !== undefined && (await findNeighbours(queries, boardId, start, { above: 1 })).above.length > 0;
  return { rows: below.slice(0, limit), hasMoreAbove, hasMoreBelow: below.length > limit };
}

/** Near the end of the board, a page shifts so that it is still full. */
export function rowsAboveCentre(limit: number, rowsBelow: number): number {
  return limit - 1 - Math.min(rowsBelow, Math.ceil((limit - 1) / 2));
}

async function findAround(queries: Reads, boardId: number, centre: Place, limit: number): Promise<Window> {
  const { above, below } = await findNeighbours(queries, boardId, centre, { above: limit, below: limit });
  const shownAbove = above.slice(0, rowsAboveCentre(limit, below.length)).reverse();
  const onward = [...shownAbove, centre, ...below];
  return {
    rows: onward.slice(0, limit),
    hasMoreAbove: above.length > shownAbove.length,
    hasMoreBelow: onward.length > limit,
    ahead: above.find(({ score }) => score > centre.score),
  };
}

function withRanks(rows: readonly Place[], first: { rank: number; tied: number }): (Place & { rank: number })[] {
  // The first row's tie may have begun on an earlier page. Every later tie begins on this one.
  const tiedHere = rows.filter(({ score }) => score === rows[0]?.score).length;
  return rows.map(({ score, runSerial }) => {
    const firstOfScore = rows.findIndex((row) => row.score === score);
    const rank = firstOfScore === 0 ? first.rank : first.rank + first.tied + firstOfScore - tiedHere;
    return { rank, score, runSerial };
  });
}
