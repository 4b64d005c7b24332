import type { BoardPage } from '@out-of-order/protocol';
import type { SqlReads } from '../database/database.ts';
import type { Board } from './board.ts';
import { comparePlaces, type Place, printCursor } from './cursor.ts';
import { findNeighbours, type Neighbours, TOP } from './neighbours.ts';
import { describeEntries, findBestSeatedEntry, findBoard } from './repository.ts';

export interface PageRequest {
  readonly limit: number;
  readonly after?: Place | undefined;
  readonly before?: Place | undefined;
  readonly aroundPlayer?: string | undefined;
  readonly wantsAhead?: boolean;
}

/** No query reads more than a few pages, however long the board is. */
export async function readPage(queries: SqlReads, board: Board, request: PageRequest): Promise<BoardPage> {
  const { limit, after, before, aroundPlayer } = request;
  const found = await findBoard(queries, board, aroundPlayer);
  if (!found) return NO_ENTRIES;
  const { boardId, own = [] } = found;
  const seated = aroundPlayer && board.seats > 1 ? await findBestSeatedEntry(queries, boardId, aroundPlayer) : [];
  const [centre] = seated.concat(own).sort(comparePlaces);
  // Past the page, one row shows that the board goes on, and one is the cursor's own.
  const neighbours = await findNeighbours(queries, boardId, centre ?? before ?? after ?? TOP, limit + 2);
  return cutPage(queries, board, request, neighbours, centre !== undefined);
}

export const NO_ENTRIES: BoardPage = { entries: [], total: 0, next: null };

/** Takes a page from the neighbours of its centre, if it has one, or else of its cursor. */
export async function cutPage(
  queries: SqlReads,
  board: Board,
  request: PageRequest,
  neighbours: Neighbours,
  isCentred: boolean,
): Promise<BoardPage> {
  const stretch = [...neighbours.above, ...neighbours.onward];
  const start = Math.max(0, neighbours.above.length - rowsAbove(request, neighbours.onward, isCentred));
  const rows = stretch.slice(start, start + request.limit);
  const [first = request.after, last] = [rows[0], rows.at(-1)];
  const ahead = isCentred && request.wantsAhead ? neighbours.ahead : undefined;
  const entryOf = await describeEntries(queries, board, ahead ? [...rows, ahead] : rows);
  const entryAhead = ahead && entryOf(ahead);
  return {
    entries: rows.flatMap((row) => entryOf(row) ?? []),
    total: neighbours.total,
    next: last && last !== stretch.at(-1) ? printCursor(last) : null,
    ...(first && start > 0 && { previous: printCursor(first) }),
    ...(entryAhead && { ahead: entryAhead }),
  };
}

/** How many rows above a place its page begins. */
function rowsAbove({ limit, after, before }: PageRequest, onward: readonly Place[], isCentred: boolean): number {
  // Near the end of the board, a page shifts so that it is still full.
  if (isCentred) return limit - Math.min(onward.length, 1 + Math.ceil((limit - 1) / 2));
  if (before) return limit;
  return after && onward[0] && comparePlaces(onward[0], after) === 0 ? -1 : 0;
}
