import type { SqlReads } from '../database/database.ts';
import { raw, type Sql, sql } from '../database/sql.ts';
import { comparePlaces, type Place } from './cursor.ts';
import { rankSql, tiedSql, totalSql } from './score-counts.ts';

export type RankedPlace = Place & { readonly rank: number };

/** The stretch of a board around a place, in the board's order. */
export interface Neighbours {
  readonly above: readonly RankedPlace[];
  /** From the place itself, if an entry is there. */
  readonly onward: readonly RankedPlace[];
  /** Of the entries with the nearest higher score, the last. */
  readonly ahead: RankedPlace | undefined;
  readonly total: number;
}

/** Comes before every entry. */
export const TOP: Place = { score: 2 ** 31 - 1, runSerial: 0 };

type Count = number | bigint | string;
type Row = { readonly [Field in keyof Place]: number | null } & Record<'tied' | 'total' | 'ownRank' | 'ownTied', Count>;

/** Up to `reach` entries on each side. It is one statement, so that the rows, their ranks and the total agree. */
export async function findNeighbours(
  queries: SqlReads,
  boardId: number,
  place: Place,
  reach: number,
): Promise<Neighbours> {
  const { score, runSerial } = place;
  // The limit is written out, or PostgreSQL would plan the statement anew each time.
  const nearest = (where: Sql, order: string): Sql =>
    sql`SELECT * FROM (SELECT score, "runSerial" FROM "BoardEntry" WHERE "boardId" = ${boardId} AND ${where}
      ORDER BY ${raw(order)} LIMIT ${raw(`${reach}`)}) nearest`;
  const [upward, downward] = ['score, "runSerial" DESC', 'score DESC, "runSerial"'];
  // Ties and other scores are read apart, because one query for both would scan every tie.
  const rows = await queries.$queryRaw<[Row, ...Row[]]>`
    SELECT near.*, ${tiedSql(boardId, raw('near.score'))} AS tied, ${totalSql(boardId)} AS total,
      ${rankSql({ boardId, score })} AS "ownRank", ${tiedSql(boardId, score)} AS "ownTied"
    FROM (SELECT 1) always LEFT JOIN (
      ${nearest(sql`score > ${score}`, upward)} UNION ALL
      ${nearest(sql`score = ${score} AND "runSerial" < ${runSerial}`, upward)} UNION ALL
      ${nearest(sql`score = ${score} AND "runSerial" >= ${runSerial}`, downward)} UNION ALL
      ${nearest(sql`score < ${score}`, downward)}
    ) near ON TRUE`;

  const [{ total, ownRank, ownTied }] = rows;
  const found = rows.flatMap((row) =>
    row.score === null || row.runSerial === null
      ? []
      : { score: row.score, runSerial: row.runSerial, tied: Number(row.tied) },
  );
  const ranks = ranksByScore([...found, { score, tied: Number(ownTied) }], score, Number(ownRank));
  const ranked = found
    .sort(comparePlaces)
    .map(({ tied: _, ...each }) => ({ ...each, rank: ranks.get(each.score) ?? 0 }));
  return {
    above: ranked.filter((each) => comparePlaces(each, place) < 0).slice(-reach),
    onward: ranked.filter((each) => comparePlaces(each, place) >= 0).slice(0, reach),
    ahead: ranked.findLast((each) => each.score > score),
    total: Number(total),
  };
}

/** No score between these is missing, so each one's rank follows from a known one and how many hold each. */
function ranksByScore(
  counts: readonly { score: number; tied: number }[],
  known: number,
  rank: number,
): Map<number, number> {
  const downward = [...new Map(counts.map(({ score, tied }) => [score, tied]))].sort(([a], [b]) => b - a);
  let next = downward.reduce((first, [score, tied]) => (score > known ? first - tied : first), rank);
  const ranks = new Map<number, number>();
  for (const [score, tied] of downward) {
    ranks.set(score, next);
    next += tied;
  }
  return ranks;
}
