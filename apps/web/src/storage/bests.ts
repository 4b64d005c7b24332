import type { RunSetup } from '@out-of-order/engine';
import type { PersonalBest } from '@out-of-order/protocol';
import { bests } from './player-memory.ts';

function higherOf(one: number | undefined, other: number | undefined): number | undefined {
  return one === undefined ? other : Math.max(one, other ?? 0);
}

function boardOf({ game, variant, rules, daily, seed }: RunSetup): string {
  return `${game}/${variant}/${rules}${daily ? `/daily/${seed}` : ''}`;
}

/** A ranked run is measured against ranked ones alone, so that its best agrees with the board. */
export function readBest(setup: RunSetup, isRanked: boolean): number | undefined {
  const known = bests.refresh();
  const ranked = known[boardOf(setup)];
  return isRanked ? ranked : higherOf(known[`${boardOf(setup)}/any`], ranked);
}

export function writeBest(setup: RunSetup, isRanked: boolean, score: number): void {
  const keys = [`${boardOf(setup)}/any`, ...(isRanked ? [boardOf(setup)] : [])];
  // Only the latest daily of each variant is worth remembering.
  const dailies = boardOf(setup).replace(/\d+$/, '');
  const isPast = (key: string): boolean => setup.daily && isRanked && key.startsWith(dailies) && !keys.includes(key);
  const known = Object.fromEntries(Object.entries(bests.refresh()).filter(([key]) => !isPast(key)));
  bests.write({ ...known, ...Object.fromEntries(keys.map((key) => [key, Math.max(score, known[key] ?? 0)])) });
}

/** Takes in what the player has done on other devices. */
export function learnBests(known: readonly PersonalBest[]): void {
  for (const best of known) writeBest({ ...best, daily: false, seed: 0 }, true, best.score);
}

/** Takes the board's word for a ranked best, even if that is lower: a run may have been refused or hidden. */
export function correctBest(setup: RunSetup, score: number | null): void {
  const { [boardOf(setup)]: _, ...others } = bests.refresh();
  bests.write(others);
  if (score !== null) writeBest(setup, true, score);
}
