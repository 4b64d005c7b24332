import type { BoardEntry, BoardPage } from '@out-of-order/protocol';
import type { Database, Reads } from '../database/database.ts';
import { PUBLIC_FIELDS } from '../players/players.ts';
import type { Place } from './cursor.ts';
import { printCursor } from './cursor.ts';
import { describeScore } from './score-counts.ts';

export interface PageRequest {
  readonly board: string;
  readonly limit: number;
  readonly after?: Place | undefined;
  readonly before?: Place | undefined;
  readonly aroundPlayer?: string | undefined;
}

type Row = Place & { readonly playerId: string };

/** One transaction, so that the rows, their ranks and the total agree. No query reads more than a page. */
export function readPage(database: Database, request: PageRequest): Promise<BoardPage> {
  const { board, limit } = request;
  return database.read(async (queries) => {
    const found = await findRows(queries, request);
    const rows = found.slice(0, limit);
    const [top, last] = [rows[0], rows.at(-1)];
    const first = await describeScore(queries, { board, score: top?.score ?? 0 });
    const start = top ?? request.after;
    const hasMoreAbove = start && (first.rank > 1 || (await rowsBeyond(queries, board, start, 'above', 1)).length > 0);
    return {
      entries: await describeRows(queries, rows, first),
      total: first.total,
      next: last && found.length > limit ? printCursor(last) : null,
      ...(hasMoreAbove && { previous: printCursor(start) }),
    };
  });
}

/** A page, and one row more if the board goes on. */
async function findRows(queries: Reads, { board, limit, after, before, aroundPlayer }: PageRequest): Promise<Row[]> {
  const centre =
    aroundPlayer &&
    (await queries.boardEntry.findUnique({ where: { playerId_board: { playerId: aroundPlayer, board } } }));
  if (centre) return rowsAround(queries, board, centre, limit);
  // The page before begins after the row that is a page further up. With no such row, it is the top.
  const from = before ? (await rowsBeyond(queries, board, before, 'above', limit + 1))[limit] : after;
  return rowsBeyond(queries, board, from, 'below', limit + 1);
}

/** A page and one row more. Near either end of the board, the page shifts so that it is still full. */
async function rowsAround(queries: Reads, board: string, centre: Row, limit: number): Promise<Row[]> {
  const below = await rowsBeyond(queries, board, centre, 'below', limit);
  const wantedAbove = limit - 1 - Math.min(below.length, Math.ceil((limit - 1) / 2));
  const above = await rowsBeyond(queries, board, centre, 'above', wantedAbove);
  return [...above.reverse(), centre, ...below];
}

/** Nearest first. Ties and other scores are read apart, because one query for both would scan every tie. */
async function rowsBeyond(
  queries: Reads,
  board: string,
  from: Place | undefined,
  side: 'above' | 'below',
  count: number,
): Promise<Row[]> {
  const [later, worse, onward, downward] =
    side === 'below' ? (['gt', 'lt', 'asc', 'desc'] as const) : (['lt', 'gt', 'desc', 'asc'] as const);
  const read = async (where: object, take: number): Promise<Row[]> =>
    take > 0
      ? queries.boardEntry.findMany({
          where: { board, ...where },
          orderBy: [{ score: downward }, { runSerial: onward }],
          take,
        })
      : [];

  if (!from) return read({}, count);
  const ties = await read({ score: from.score, runSerial: { [later]: from.runSerial } }, count);
  return [...ties, ...(await read({ score: { [worse]: from.score } }, count - ties.length))];
}

async function describeRows(
  queries: Reads,
  rows: readonly Row[],
  first: { rank: number; tied: number },
): Promise<BoardEntry[]> {
  const runs = await queries.run.findMany({
    where: { serial: { in: rows.map(({ runSerial }) => runSerial) } },
    select: { serial: true, id: true, live: true, playedAt: true, player: { select: PUBLIC_FIELDS } },
  });
  const runsBySerial = new Map(runs.map((run) => [run.serial, run]));
  // The first row's tie may have begun on an earlier page. Every later one begins on this.
  const tiedHere = rows.filter(({ score }) => score === rows[0]?.score).length;

  return rows.flatMap(({ score, runSerial }) => {
    const run = runsBySerial.get(runSerial);
    const firstOfScore = rows.findIndex((row) => row.score === score);
    const rank = firstOfScore === 0 ? first.rank : first.rank + first.tied + firstOfScore - tiedHere;
    return run
      ? { rank, player: run.player, score, run: run.id, live: run.live, playedAt: run.playedAt.toISOString() }
      : [];
  });
}
