import type { DescribedGame } from '@out-of-order/engine';
import type { PersonalBest, PlayerProfile, RunList, RunSummary } from '@out-of-order/protocol';
import { isOfPuzzle } from '../boards/puzzles.ts';
import { findOwnEntries } from '../boards/repository.ts';
import { ranksOf } from '../boards/score-counts.ts';
import type { Database, Reads } from '../database/database.ts';
import { readShownPlayer } from '../players/players.ts';
import { findSeatsOf, withGuestsOf } from '../players/teams.ts';
import { findLatestRuns, IS_PUBLIC_SOLO } from '../runs/repository.ts';
import { walkRunSerials } from './repository.ts';

const RECENT_RUNS = 20;
const HISTORY = 100;

interface RunFilter {
  readonly game?: string | undefined;
  readonly variant?: string | undefined;
}

export function readProfile(database: Database, games: readonly DescribedGame[], id: string): Promise<PlayerProfile> {
  return database.read(async (queries) => ({
    ...(await readShownPlayer(queries, id)),
    bests: await bestsOf(queries, games, id),
    recentRuns: await findLatestRuns(queries, { playerId: id, ...IS_PUBLIC_SOLO }, RECENT_RUNS),
    teamRuns: await latestTeamRunsOf(queries, id),
  }));
}

/** The runs are searched a batch at a time, since any number of them may be of other games. */
export async function readHistory(database: Database, playerId: string, filter: RunFilter): Promise<RunList> {
  await readShownPlayer(database.tables, playerId);
  const runs: RunSummary[] = [];
  for await (const batch of walkRunSerials(database.tables, playerId)) {
    const where = {
      playerId,
      ticket: { ...filter, ...IS_PUBLIC_SOLO.ticket },
      serial: { lte: batch[0]?.serial, gte: batch.at(-1)?.serial },
    };
    runs.push(...(await database.read((queries) => findLatestRuns(queries, where, HISTORY - runs.length))));
    if (runs.length === HISTORY) break;
  }
  return { runs };
}

async function latestTeamRunsOf(queries: Reads, playerId: string): Promise<RunSummary[]> {
  const seats = await findSeatsOf(queries, playerId, RECENT_RUNS);
  const runs = [
    ...(await findLatestRuns(queries, withGuestsOf(playerId), RECENT_RUNS)),
    ...(await findLatestRuns(queries, { serial: { in: seats.map(({ runSerial }) => runSerial) } }, RECENT_RUNS)),
  ];
  return runs.sort((a, b) => b.playedAt.localeCompare(a.playedAt)).slice(0, RECENT_RUNS);
}

async function bestsOf(queries: Reads, games: readonly DescribedGame[], playerId: string): Promise<PersonalBest[]> {
  const entries = (await findOwnEntries(queries, playerId, 'all')).filter((entry) => !isOfPuzzle(games, entry));
  const ranks = await ranksOf(queries, entries);
  return entries.map(({ game, variant, version, score, run }, index) => ({
    game,
    variant,
    rules: version,
    score,
    rank: ranks[index] ?? 1,
    run,
  }));
}
