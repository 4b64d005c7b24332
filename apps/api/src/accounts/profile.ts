import type { Player, PlayerProfile, RunList, RunSummary } from '@out-of-order/protocol';
import { ranksOf } from '../boards/score-counts.ts';
import { inBatches } from '../database/batches.ts';
import type { Database, Reads } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { ApiProblem } from '../http/problem.ts';
import { PUBLIC_FIELDS } from '../players/players.ts';
import { SUMMARY_FIELDS, summarise } from '../runs/stored-runs.ts';

const RECENT_RUNS = 20;
const HISTORY = 100;
const RUNS_AT_A_TIME = 500;

export function readProfile(database: Database, id: string): Promise<PlayerProfile> {
  return database.read(async (queries) => ({
    ...(await findShownPlayer(queries, id)),
    bests: await bestsOf(queries, id),
    recentRuns: await latestRuns(queries, { playerId: id }, RECENT_RUNS),
  }));
}

/** The runs are searched a stretch at a time, since any number of them may be of other games. */
export async function readHistory(database: Database, playerId: string, ticket: RunFilter): Promise<RunList> {
  await findShownPlayer(database.tables, playerId);
  const stretches = inBatches<{ serial: number }, number>(
    ({ serial }) => serial,
    (before) =>
      database.tables.run.findMany({
        where: { playerId, serial: { lt: before } },
        select: { serial: true },
        orderBy: { serial: 'desc' },
        take: RUNS_AT_A_TIME,
      }),
  );
  const runs: RunSummary[] = [];
  for await (const stretch of stretches) {
    const where = { playerId, ticket, serial: { lte: stretch[0]?.serial, gte: stretch.at(-1)?.serial } };
    runs.push(...(await database.read((queries) => latestRuns(queries, where, HISTORY - runs.length))));
    if (runs.length === HISTORY) break;
  }
  return { runs };
}

export async function findShownPlayer(queries: Reads, id: string): Promise<Player> {
  const player = await queries.player.findUnique({ where: { id, banned: false }, select: PUBLIC_FIELDS });
  if (!player) throw new ApiProblem('not-found', `There is no player "${id}".`);
  return player;
}

async function bestsOf(queries: Reads, playerId: string): Promise<PlayerProfile['bests']> {
  const entries = await queries.boardEntry.findMany({
    where: { playerId, board: { endsWith: '/all' } },
    select: { board: true, score: true, run: { select: { id: true, ticket: true } } },
    orderBy: { board: 'asc' },
  });
  const ranks = await ranksOf(queries, entries);
  return entries.map(({ score, run }, index) => {
    const { game, variant, rules } = run.ticket;
    return { game, variant, rules, score, rank: ranks[index] ?? 1, run: run.id };
  });
}

interface RunFilter {
  readonly game?: string | undefined;
  readonly variant?: string | undefined;
}

async function latestRuns(queries: Reads, where: Prisma.RunWhereInput, take: number): Promise<RunSummary[]> {
  const runs = await queries.run.findMany({
    where: { ...where, hidden: false },
    select: SUMMARY_FIELDS,
    orderBy: { serial: 'desc' },
    take,
  });
  return runs.map(summarise);
}
