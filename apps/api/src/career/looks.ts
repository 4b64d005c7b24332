import { type DescribedGame, totalStars } from '@out-of-order/engine';
import { earnedLook, type Look, OUTFIT_STARS, readLook, type ShownPlayer } from '@out-of-order/protocol';
import type { Database, Queries } from '../database/database.ts';
import { DomainError } from '../lib/errors.ts';
import { explainDeletedPlayer } from '../players/players.ts';
import { findPlayer, updateLook } from '../players/repository.ts';
import { readStars } from './stars.ts';

export class LookError extends DomainError<'not-earned'> {}

/** It takes the boards' lock, so that no run is hidden between counting the stars and putting the outfit on. */
export function wearLook(
  database: Database,
  games: readonly DescribedGame[],
  playerId: string,
  look: Look,
): Promise<ShownPlayer> {
  return database.write(async (queries) => {
    const stars = totalStars(await readStars(queries, games, playerId));
    const needed = OUTFIT_STARS[look.outfit];
    if (stars < needed)
      throw new LookError(
        'not-earned',
        `outfit: "${look.outfit}" takes ${needed} stars, and your ranked runs have earned ${stars}.`,
      );
    return updateLook(queries, playerId, look).catch(explainDeletedPlayer);
  });
}

/** For a player who has lost a run, and perhaps stars with it. A banned one has no entries to count, and is not shown. */
export async function takeOffUnearned(
  queries: Queries,
  games: readonly DescribedGame[],
  playerId: string,
): Promise<void> {
  const player = await findPlayer(queries, playerId);
  if (!player?.look || player.banned) return;
  const worn = readLook(player.look);
  const earned = earnedLook(worn, totalStars(await readStars(queries, games, playerId)));
  if (earned !== worn) await updateLook(queries, playerId, earned);
}
