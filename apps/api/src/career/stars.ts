// Stars are never stored. They are read from a player's entries, so they follow whatever moderation does to a run.
import {
  DEPARTMENTS,
  type DescribedGame,
  type EarnedStars,
  isPuzzle,
  listLevels,
  starsFor,
} from '@out-of-order/engine';
import { type CareerList, OUTFIT_STARS } from '@out-of-order/protocol';
import { findBests, findOwnEntries } from '../boards/repository.ts';
import type { Database, Reads } from '../database/database.ts';
import { findPlayer } from '../players/repository.ts';

/** Without a player, only the levels and outfits. */
export async function readCareer(
  database: Database,
  games: readonly DescribedGame[],
  playerId: string | undefined,
): Promise<CareerList> {
  const own =
    playerId === undefined
      ? undefined
      : await database.read(async (queries) => ({
          entries: await findOwnEntries(queries, playerId, 'all'),
          earned: await readStars(queries, games, playerId),
          look: (await findPlayer(queries, playerId))?.look,
        }));
  const earned = own?.earned;
  const levels = listLevels(games);
  return {
    departments: DEPARTMENTS.map((id) => ({
      id,
      levels: levels
        .filter(({ level }) => level.department === id)
        .map(({ game, name, newestVersion, level }) => ({
          game,
          variant: name,
          rules: newestVersion,
          stars: [...(level.stars[newestVersion] ?? [])],
          teamStars:
            level.teamStars?.[newestVersion] &&
            Object.fromEntries(
              Object.entries(level.teamStars[newestVersion]).map(([seats, scores]) => [seats, [...scores]]),
            ),
          hasBoard: !isPuzzle({ level }),
          earned: earned && (earned[name] ?? 0),
          best: own?.entries.find(({ variant, version }) => variant === name && version === newestVersion)?.score,
        })),
    })),
    outfits: Object.entries(OUTFIT_STARS).map(([id, stars]) => ({ id, stars })),
    look: own?.look,
  };
}

/** Stars that were earned under an earlier version are kept, and a team's go to everybody in it. */
export async function readStars(
  queries: Reads,
  games: readonly DescribedGame[],
  playerId: string,
): Promise<EarnedStars> {
  const bests = await findBests(queries, playerId);
  const earned = listLevels(games).map(({ name, level }): [string, number] => {
    const own = bests.filter(({ variant }) => variant === name);
    return [name, Math.max(0, ...own.map(({ version, score, seats }) => starsFor(level, version, score, seats)))];
  });
  return Object.fromEntries(earned.filter(([, stars]) => stars > 0));
}
