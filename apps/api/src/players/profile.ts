import type { Player, PlayerProfile, RunList, RunSummary } from '@out-of-order/protocol';
import { ranksOf } from '../boards/score-counts.ts';
import type { Database } from '../database/database.ts';
import { ApiProblem } from '../http/problem.ts';
import { SUMMARY_FIELDS, summarise } from '../runs/stored-runs.ts';
import { PUBLIC_FIELDS } from './players.ts';

const RECENT_RUNS = 20;
const HISTORY = 100;

export async function readProfile(database: Database, id: string): Promise<PlayerProfile> {
  const player = await findShownPlayer(database, id);
  const entries = await database.tables.boardEntry.findMany({
    where: { playerId: id, board: { endsWith: '/all' } },
    select: { board: true, score: true, run: { select: { id: true, ticket: true } } },
    orderBy: { board: 'asc' },
  });
  const ranks = await ranksOf(database.tables, entries);
  const bests = entries.map(({ score, run }, index) => {
    const { game, variant, rules } = run.ticket;
    return { game, variant, rules, score, rank: ranks[index] ?? 1, run: run.id };
  });
  return { ...player, bests, recentRuns: await latestRuns(database, id, {}, RECENT_RUNS) };
}

export async function readHistory(database: Database, id: string, filter: RunFilter): Promise<RunList> {
  await findShownPlayer(database, id);
  return { runs: await latestRuns(database, id, filter, HISTORY) };
}

export async function findShownPlayer(database: Database, id: string): Promise<Player> {
  const player = await database.tables.player.findUnique({ where: { id, banned: false }, select: PUBLIC_FIELDS });
  if (!player) throw new ApiProblem('not-found', `There is no player "${id}".`);
  return player;
}

interface RunFilter {
  readonly game?: string | undefined;
  readonly variant?: string | undefined;
}

async function latestRuns(
  database: Database,
  playerId: string,
  ticket: RunFilter,
  take: number,
): Promise<RunSummary[]> {
  const runs = await database.tables.run.findMany({
    where: { playerId, hidden: false, ticket },
    select: SUMMARY_FIELDS,
    orderBy: { serial: 'desc' },
    take,
  });
  return runs.map(summarise);
}
