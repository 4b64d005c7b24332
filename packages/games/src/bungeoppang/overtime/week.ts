import { createStream, randomBetween } from '@out-of-order/engine';
import type { UpgradeName, WeekRules } from './rules.ts';

export interface Week {
  readonly rules: WeekRules;
  readonly seed: number;
  /** Counted from 0. */
  day: number;
  upgrades: readonly UpgradeName[];
  /** The shop is open while it holds any. */
  offer: readonly UpgradeName[];
  shopClosesIn: number;
  /** The step of the day on which its rush begins. */
  rushAt: number;
}

export function createWeek(rules: WeekRules, seed: number): Week {
  return { rules, seed, day: 0, upgrades: [], offer: [], shopClosesIn: 0, rushAt: drawRush(rules, seed, 0) };
}

export function drawRush({ rush }: WeekRules, seed: number, day: number): number {
  return randomBetween(createStream(seed, `rush ${day}`), rush.earliest, rush.latest);
}
