// What this browser remembers. Stored values outlive releases: add optional fields, and never rename a key.

import type { RunSetup } from '@out-of-order/engine';
import type { PersonalBest } from '@out-of-order/protocol';
import { NewPlayer } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { Remembered } from './storage/remembered.ts';
import { Vault } from './storage/vault.ts';

export const vault = new Vault(() => localStorage);

export const identity = new Remembered(vault, 'player', z.optional(NewPlayer), undefined);
/** The tokens that have been replaced, each with its successor, since saves and unsent runs still hold them. */
export const replacedKeys = new Remembered(vault, 'replaced-keys', z.record(z.string(), z.string()), {});
/** The id of the player whose key has been copied, so that they need no more reminding. */
export const keptKeyOf = new Remembered(vault, 'kept-key', z.string(), '');

/** The tutorials that have been finished. */
export const lessons = new Remembered(vault, 'lessons', z.array(z.string()), []);

export const prefersOvertime = new Remembered(vault, 'overtime', z.boolean(), false);
/** The Classic variant played last, by game. */
export const lastVariants = new Remembered(vault, 'variants', z.record(z.string(), z.string()), {});
const bests = new Remembered(vault, 'bests', z.record(z.string(), z.number()), {});
function boardOf({ game, variant, rules, daily, seed }: RunSetup): string {
  return `${game}/${variant}/${rules}${daily ? `/daily/${seed}` : ''}`;
}

/** A ranked run is measured against ranked ones alone, so that its best agrees with the board. */
export function readBest(setup: RunSetup, isRanked: boolean): number | undefined {
  const known = bests.refresh();
  const ranked = known[boardOf(setup)];
  return isRanked ? ranked : (known[`${boardOf(setup)}/any`] ?? ranked);
}

export function writeBest(setup: RunSetup, isRanked: boolean, score: number): void {
  const keys = [`${boardOf(setup)}/any`, ...(isRanked ? [boardOf(setup)] : [])];
  // Only the latest daily of each variant is worth remembering.
  const dailies = boardOf(setup).replace(/\d+$/, '');
  const isPast = (key: string): boolean => setup.daily && isRanked && key.startsWith(dailies) && !keys.includes(key);
  const known = Object.fromEntries(Object.entries(bests.refresh()).filter(([key]) => !isPast(key)));
  bests.write({ ...known, ...Object.fromEntries(keys.map((key) => [key, Math.max(score, known[key] ?? 0)])) });
}

/** Bests belong to a player, so they go when the player does. */
export function resetBests(known: readonly PersonalBest[] = []): void {
  bests.write(Object.fromEntries(known.map((best) => [boardOf({ ...best, daily: false, seed: 0 }), best.score])));
}
