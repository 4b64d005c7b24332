import type { BoardEntry, BoardPage } from '@out-of-order/protocol';
import type { Database, EntryRow, Reads } from '../database/database.ts';
import type { Board } from './board.ts';
import { type Place, printCursor } from './cursor.ts';
import {
  describeEntries,
  findBestTeamEntry,
  findBoardId,
  findEntriesBeyond,
  findEntryAhead,
  findEntryByBoardId,
} from './repository.ts';
import { describeScore, ranksOf } from './score-counts.ts';

export interface PageRequest {
  readonly limit: number;
  readonly after?: Place | undefined;
  readonly before?: Place | undefined;
  readonly aroundPlayer?: string | undefined;
  readonly wantsAhead?: boolean;
}

/** One transaction, so that the rows, their ranks and the total agree. No query reads more than a page. */
export function readPage(database: Database, board: Board, request: PageRequest): Promise<BoardPage> {
  const { limit, aroundPlayer, wantsAhead } = request;
  const findCentre = board.seats > 1 ? findBestTeamEntry : findEntryByBoardId;
  return database.read(async (queries) => {
    const boardId = await findBoardId(queries, board);
    if (boardId === undefined) return { entries: [], total: 0, next: null };
    const centre = aroundPlayer && (await findCentre(queries, boardId, aroundPlayer));
    const found = await (centre ? rowsAround(queries, boardId, centre, limit) : findRows(queries, boardId, request));
    const rows = found.slice(0, limit);
    const [top, last] = [rows[0], rows.at(-1)];
    const first = await describeScore(queries, { boardId, score: top?.score ?? 0 });
    const start = top ?? request.after;
    const hasMoreAbove =
      start && (first.rank > 1 || (await findEntriesBeyond(queries, boardId, start, 'above', 1)).length > 0);
    return {
      entries: await describeEntries(queries, board, withRanks(rows, first)),
      total: first.total,
      next: last && found.length > limit ? printCursor(last) : null,
      ...(hasMoreAbove && { previous: printCursor(start) }),
      ...(centre && wantsAhead && { ahead: await readEntryAhead(queries, board, centre) }),
    };
  });
}

/** A page, and one row more if the board goes on. */
async function findRows(queries: Reads, boardId: number, { limit, after, before }: PageRequest): Promise<EntryRow[]> {
  // The page before begins after the row that is a page further up. With no such row, it is the top.
  const from = before ? (await findEntriesBeyond(queries, boardId, before, 'above', limit + 1))[limit] : after;
  return findEntriesBeyond(queries, boardId, from, 'below', limit + 1);
}

/** Near the end of the board, a page shifts so that it is still full. */
export function rowsAboveCentre(limit: number, rowsBelow: number): number {
  return limit - 1 - Math.min(rowsBelow, Math.ceil((limit - 1) / 2));
}

/** A page, and one row more if the board goes on. */
async function rowsAround(queries: Reads, boardId: number, centre: EntryRow, limit: number): Promise<EntryRow[]> {
  const below = await findEntriesBeyond(queries, boardId, centre, 'below', limit);
  const above = await findEntriesBeyond(queries, boardId, centre, 'above', rowsAboveCentre(limit, below.length));
  return [...above.reverse(), centre, ...below];
}

function withRanks(rows: readonly EntryRow[], first: { rank: number; tied: number }): (Place & { rank: number })[] {
  // The first row's tie may have begun on an earlier page. Every later tie begins on this one.
  const tiedHere = rows.filter(({ score }) => score === rows[0]?.score).length;
  return rows.map(({ score, runSerial }) => {
    const firstOfScore = rows.findIndex((row) => row.score === score);
    const rank = firstOfScore === 0 ? first.rank : first.rank + first.tied + firstOfScore - tiedHere;
    return { rank, score, runSerial };
  });
}

async function readEntryAhead(queries: Reads, board: Board, own: EntryRow): Promise<BoardEntry | undefined> {
  const ahead = await findEntryAhead(queries, own.boardId, own.score);
  if (!ahead) return undefined;
  const [rank = 1] = await ranksOf(queries, [ahead]);
  return (await describeEntries(queries, board, [{ ...ahead, rank }]))[0];
}
