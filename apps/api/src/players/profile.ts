import type { Player, PlayerProfile, RunList, RunSummary } from '@out-of-order/protocol';
import { ranksOf } from '../boards/score-counts.ts';
import type { Database, Reads } from '../database/database.ts';
import { ApiProblem } from '../http/problem.ts';
import { SUMMARY_FIELDS, summarise } from '../runs/stored-runs.ts';
import { PUBLIC_FIELDS } from './players.ts';

const RECENT_RUNS = 20;
const HISTORY = 100;

export function readProfile(database: Database, id: string): Promise<PlayerProfile> {
  return database.read(async (queries) => ({
    ...(await findShownPlayer(queries, id)),
    bests: await bestsOf(queries, id),
    recentRuns: await latestRuns(queries, id, {}, RECENT_RUNS),
  }));
}

export function readHistory(database: Database, id: string, filter: RunFilter): Promise<RunList> {
  return database.read(async (queries) => {
    await findShownPlayer(queries, id);
    return { runs: await latestRuns(queries, id, filter, HISTORY) };
  });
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

async function latestRuns(queries: Reads, playerId: string, ticket: RunFilter, take: number): Promise<RunSummary[]> {
  const runs = await queries.run.findMany({
    where: { playerId, hidden: false, ticket },
    select: SUMMARY_FIELDS,
    orderBy: { serial: 'desc' },
    take,
  });
  return runs.map(summarise);
}
