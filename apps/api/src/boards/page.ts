import type { BoardEntry, BoardPage } from '@out-of-order/protocol';
import type { Database, EntryRow, Reads } from '../database/database.ts';
import type { Board } from './board.ts';
import { type Place, printCursor } from './cursor.ts';
import {
  describeRuns,
  describeTeamRuns,
  findBestTeamEntry,
  findBoardId,
  findEntriesBeyond,
  findEntryByBoardId,
} from './repository.ts';
import { describeScore } from './score-counts.ts';

export interface PageRequest {
  readonly limit: number;
  readonly after?: Place | undefined;
  readonly before?: Place | undefined;
  readonly aroundPlayer?: string | undefined;
}

/** One transaction, so that the rows, their ranks and the total agree. No query reads more than a page. */
export function readPage(database: Database, board: Board, request: PageRequest): Promise<BoardPage> {
  const { limit } = request;
  const isOfTeams = board.seats > 1;
  return database.read(async (queries) => {
    const boardId = await findBoardId(queries, board);
    if (boardId === undefined) return { entries: [], total: 0, next: null };
    const found = await findRows(queries, boardId, request, isOfTeams);
    const rows = found.slice(0, limit);
    const [top, last] = [rows[0], rows.at(-1)];
    const first = await describeScore(queries, { boardId, score: top?.score ?? 0 });
    const start = top ?? request.after;
    const hasMoreAbove =
      start && (first.rank > 1 || (await findEntriesBeyond(queries, boardId, start, 'above', 1)).length > 0);
    return {
      entries: await describeRows(queries, rows, first, isOfTeams),
      total: first.total,
      next: last && found.length > limit ? printCursor(last) : null,
      ...(hasMoreAbove && { previous: printCursor(start) }),
    };
  });
}

/** A page, and one row more if the board goes on. */
async function findRows(
  queries: Reads,
  boardId: number,
  { limit, after, before, aroundPlayer }: PageRequest,
  isOfTeams: boolean,
): Promise<EntryRow[]> {
  const findCentre = isOfTeams ? findBestTeamEntry : findEntryByBoardId;
  const centre = aroundPlayer && (await findCentre(queries, boardId, aroundPlayer));
  if (centre) return rowsAround(queries, boardId, centre, limit);
  // The page before begins after the row that is a page further up. With no such row, it is the top.
  const from = before ? (await findEntriesBeyond(queries, boardId, before, 'above', limit + 1))[limit] : after;
  return findEntriesBeyond(queries, boardId, from, 'below', limit + 1);
}

/** A page and one row more. Near either end of the board, the page shifts so that it is still full. */
async function rowsAround(queries: Reads, boardId: number, centre: EntryRow, limit: number): Promise<EntryRow[]> {
  const below = await findEntriesBeyond(queries, boardId, centre, 'below', limit);
  const wantedAbove = limit - 1 - Math.min(below.length, Math.ceil((limit - 1) / 2));
  const above = await findEntriesBeyond(queries, boardId, centre, 'above', wantedAbove);
  return [...above.reverse(), centre, ...below];
}

async function describeRows(
  queries: Reads,
  rows: readonly EntryRow[],
  first: { rank: number; tied: number },
  isOfTeams: boolean,
): Promise<BoardEntry[]> {
  const runs = await (isOfTeams ? describeTeamRuns : describeRuns)(
    queries,
    rows.map(({ runSerial }) => runSerial),
  );
  // The first row's tie may have begun on an earlier page. Every later tie begins on this one.
  const tiedHere = rows.filter(({ score }) => score === rows[0]?.score).length;

  return rows.flatMap(({ score, runSerial }) => {
    const run = runs.get(runSerial);
    const firstOfScore = rows.findIndex((row) => row.score === score);
    const rank = firstOfScore === 0 ? first.rank : first.rank + first.tied + firstOfScore - tiedHere;
    return run ? { rank, score, ...run } : [];
  });
}
