// What this browser remembers. Stored values outlive releases: add optional fields, and never rename a key.
import type { RunSetup } from '@out-of-order/engine';
import { NewPlayer } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { QUALITY_NAMES } from './stage/quality.ts';
import { Remembered } from './storage/remembered.ts';
import { Vault } from './storage/vault.ts';

export const vault = new Vault(() => localStorage);

export const identity = new Remembered(vault, 'player', z.optional(NewPlayer), undefined);
export const muted = new Remembered(vault, 'muted', z.boolean(), false);
export const quality = new Remembered(vault, 'quality', z.enum(['auto', ...QUALITY_NAMES]), 'auto');
/** The tutorials that have been finished. */
export const lessons = new Remembered(vault, 'lessons', z.array(z.string()), []);

/** By game. */
export const lastVariants = new Remembered(vault, 'variants', z.record(z.string(), z.string()), {});
const bests = new Remembered(vault, 'bests', z.record(z.string(), z.number()), {});
const boardOf = ({ game, variant, rules }: RunSetup): string => `${game}/${variant}/${rules}`;

/** A ranked run is measured against ranked ones alone, so that its best agrees with the board. */
export function readBest(setup: RunSetup, isRanked: boolean): number | undefined {
  const known = bests.refresh();
  const ranked = known[boardOf(setup)];
  return isRanked ? ranked : (known[`${boardOf(setup)}/any`] ?? ranked);
}

export function writeBest(setup: RunSetup, isRanked: boolean, score: number): void {
  const keys = [`${boardOf(setup)}/any`, ...(isRanked ? [boardOf(setup)] : [])];
  const known = bests.refresh();
  bests.write({ ...known, ...Object.fromEntries(keys.map((key) => [key, Math.max(score, known[key] ?? 0)])) });
}
