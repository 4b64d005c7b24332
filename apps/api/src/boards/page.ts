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
  readonly aroundPlayer?: string | undefined;
}

type Row = Place & { readonly playerId: string };

/** One transaction, so that the rows, their ranks and the total agree. No query reads more than a page. */
export function readPage(database: Database, { board, limit, after, aroundPlayer }: PageRequest): Promise<BoardPage> {
  return database.read(async (queries) => {
    const centre =
      aroundPlayer &&
      (await queries.boardEntry.findUnique({ where: { playerId_board: { playerId: aroundPlayer, board } } }));
    const found = centre
      ? await rowsAround(queries, board, centre, limit)
      : await rowsBeyond(queries, board, after, 'below', limit + 1);
    const rows = found.slice(0, limit);
    const last = rows.at(-1);
    const first = await describeScore(queries, { board, score: rows[0]?.score ?? 0 });
    return {
      entries: await describeRows(queries, rows, first),
      total: first.total,
      next: last && found.length > limit ? printCursor(last) : null,
    };
  });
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
