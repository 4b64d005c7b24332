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

const bests = new Remembered(vault, 'bests', z.record(z.string(), z.number()), {});
const boardOf = ({ game, variant, rules }: RunSetup): string => `${game}/${variant}/${rules}`;

export function readBest(setup: RunSetup): number | undefined {
  return bests.refresh()[boardOf(setup)];
}

export function writeBest(setup: RunSetup, score: number): void {
  if (score > (readBest(setup) ?? 0)) bests.write({ ...bests.value, [boardOf(setup)]: score });
}
