import type { BoardEntry, BoardPage } from '@out-of-order/protocol';
import type { Prisma } from '../database/generated/client.ts';
import type { Database, Queries } from '../database/open.ts';
import { PUBLIC_FIELDS } from '../players/players.ts';
import { type Place, printCursor } from './cursor.ts';
import { findEntry, rankOf } from './entries.ts';

export interface PageRequest {
  readonly board: string;
  readonly limit: number;
  readonly after?: Place | undefined;
  readonly aroundPlayer?: string | undefined;
}

const ROW_FIELDS = {
  score: true,
  runSerial: true,
  player: { select: PUBLIC_FIELDS },
  run: { select: { id: true, live: true, playedAt: true } },
} as const;

type Row = Prisma.BoardEntryGetPayload<{ select: typeof ROW_FIELDS }>;

const above = ({ score, runSerial }: Place): Prisma.BoardEntryWhereInput => ({
  score: { gte: score },
  OR: [{ score: { gt: score } }, { runSerial: { lt: runSerial } }],
});

const below = ({ score, runSerial }: Place): Prisma.BoardEntryWhereInput => ({
  score: { lte: score },
  OR: [{ score: { lt: score } }, { runSerial: { gt: runSerial } }],
});

/** One transaction, so that the rows, their ranks and the total agree. */
export function readPage(database: Database, { board, limit, after, aroundPlayer }: PageRequest): Promise<BoardPage> {
  return database.$transaction(async (queries) => {
    const start =
      aroundPlayer === undefined ? after : await placeBeforeCentredPage(queries, board, aroundPlayer, limit);
    const found = await queries.boardEntry.findMany({
      where: { board, ...(start && below(start)) },
      orderBy: [{ score: 'desc' }, { runSerial: 'asc' }],
      select: ROW_FIELDS,
      take: limit + 1,
    });
    const rows = found.slice(0, limit);
    const last = rows.at(-1);
    return {
      entries: await withRanks(queries, board, rows),
      total: await queries.boardEntry.count({ where: { board } }),
      next: last && found.length > limit ? printCursor(last) : null,
    };
  });
}

/** Near either end of the board, the page shifts so that it is still full. Undefined means the top. */
async function placeBeforeCentredPage(
  queries: Queries,
  board: string,
  playerId: string,
  limit: number,
): Promise<Place | undefined> {
  const centre = await findEntry(queries, board, playerId);
  if (!centre) return undefined;
  const rowsBelow = await queries.boardEntry.count({ where: { board, ...below(centre) }, take: limit });
  const rowsAbove = limit - 1 - Math.min(rowsBelow, Math.ceil((limit - 1) / 2));
  const place = await queries.boardEntry.findFirst({
    where: { board, ...above(centre) },
    orderBy: [{ score: 'asc' }, { runSerial: 'desc' }],
    skip: rowsAbove,
  });
  return place ?? undefined;
}

async function withRanks(queries: Queries, board: string, rows: readonly Row[]): Promise<BoardEntry[]> {
  const [first] = rows;
  if (!first) return [];
  const rowsBefore = await queries.boardEntry.count({ where: { board, ...above(first) } });
  // The first row's tie may have begun on an earlier page.
  let rank = await rankOf(queries, board, first.score);
  return rows.map(({ score, player, run }, index) => {
    if (index > 0 && score !== rows[index - 1]?.score) rank = rowsBefore + index + 1;
    return { rank, player, score, run: run.id, live: run.live, playedAt: run.playedAt.toISOString() };
  });
}
