import { inGroupsOf } from '../database/batches.ts';
import type { SqlQueries, SqlReads } from '../database/database.ts';
import { list, raw, type Sql, sql, values } from '../database/sql.ts';

// Counting the entries above a score takes as long as there are entries. So counts are kept in buckets that are 1, 64
// and 4,096 scores wide. A rank is then the sum of at most 63 buckets of each smaller size, and a few of the widest.
export const SHIFTS = [0, 6, 12] as const;
const WIDEST = 12;
const LAST_IN_GROUP = 63;
const ROWS_PER_STATEMENT = 1000;
const NUMBERS_PER_STATEMENT = 100;

export interface BoardScore {
  readonly boardId: number;
  readonly score: number;
}

export async function adjustCounts(
  queries: SqlQueries,
  added: readonly BoardScore[],
  removed: readonly BoardScore[],
): Promise<void> {
  const changes = new Map<string, [boardId: number, shift: number, bucket: number, entries: number]>();
  const note = ({ boardId, score }: BoardScore, change: number): void => {
    for (const shift of SHIFTS) {
      const bucket = `${boardId} ${shift} ${score >> shift}`;
      changes.set(bucket, [boardId, shift, score >> shift, (changes.get(bucket)?.[3] ?? 0) + change]);
    }
  };
  for (const entry of added) note(entry, 1);
  for (const entry of removed) note(entry, -1);

  for (const rows of inGroupsOf(ROWS_PER_STATEMENT, [...changes.values()])) {
    await queries.$executeRaw`INSERT INTO "ScoreCount" ("boardId", shift, bucket, entries) VALUES ${values(rows)}
      ON CONFLICT ("boardId", shift, bucket) DO UPDATE SET entries = "ScoreCount".entries + excluded.entries`;
  }
}

/** Equal scores share a rank: 1, 2, 2, 4. */
export function ranksOf(queries: SqlReads, places: readonly BoardScore[]): Promise<number[]> {
  return select(queries, places.map(rankSql));
}

/** Ranks, and the sizes of some boards, in as few statements as the ranks alone would take. */
export async function ranksAndTotals(
  queries: SqlReads,
  places: readonly BoardScore[],
  boardIds: readonly number[],
): Promise<{ ranks: number[]; totals: number[] }> {
  const numbers = await select(queries, [...places.map(rankSql), ...boardIds.map(totalSql)]);
  return { ranks: numbers.slice(0, places.length), totals: numbers.slice(places.length) };
}

/** How many have exactly this score. */
export function tiedSql(boardId: number, score: number | Sql): Sql {
  return entriesIn(boardId, 0, sql`bucket = ${score}`);
}

export function totalSql(boardId: number): Sql {
  return entriesIn(boardId, WIDEST, sql`bucket >= 0`);
}

export function rankSql({ boardId, score }: BoardScore): Sql {
  const above = SHIFTS.map((shift) => {
    const bucket = score >> shift;
    return entriesIn(
      boardId,
      shift,
      shift === WIDEST ? sql`bucket > ${bucket}` : sql`bucket > ${bucket} AND bucket <= ${bucket | LAST_IN_GROUP}`,
    );
  });
  return sql`1 + ${list(above, ' + ')}`;
}

function entriesIn(boardId: number, shift: number, buckets: Sql): Sql {
  return sql`(SELECT COALESCE(SUM(entries), 0) FROM "ScoreCount" WHERE "boardId" = ${boardId} AND shift = ${shift} AND ${buckets})`;
}

async function select(queries: SqlReads, numbers: readonly Sql[]): Promise<number[]> {
  const selected: number[] = [];
  for (const group of inGroupsOf(NUMBERS_PER_STATEMENT, numbers)) {
    const columns = group.map((number, index) => sql`${number} AS ${raw(`n${index}`)}`);
    const [row = {}] = await queries.$queryRaw<Record<string, unknown>[]>`SELECT ${list(columns)}`;
    selected.push(...group.map((_, index) => Number(row[`n${index}`])));
  }
  return selected;
}
