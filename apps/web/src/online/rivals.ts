import type { RunSetup } from '@out-of-order/engine';
import { words } from '../language/words.ts';
import type { Rival } from '../play/ghost.ts';
import { identity } from '../storage/player-memory.ts';
import { api } from './api.ts';

export async function fetchRun(id: string): Promise<Rival> {
  const [run, replay] = await Promise.all([api.readRun(id), api.readReplay(id, identity.value?.token)]);
  return { run, name: run.player.name, score: run.score, replay };
}

/** In a daily, the ghost is the player's own best of the day. */
export async function fetchOwnDailyBest({ game, variant, seed }: RunSetup): Promise<Rival | undefined> {
  const { challenges } = await api.readToday(identity.value?.token);
  const best = challenges.find((challenge) => challenge.game === game && challenge.variant === variant)?.best;
  const own = best ? await fetchRun(best.run) : undefined;
  return own?.replay.seed === seed ? { ...own, name: words.race.yourBest } : undefined;
}
