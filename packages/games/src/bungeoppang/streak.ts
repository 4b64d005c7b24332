import type { Emit } from '@out-of-order/engine';
import { rushOf } from './overtime/rush.ts';
import type { StallEvent, StallState } from './state.ts';

/** What an order pays, as a percentage of its price: more for a streak, and more again in a rush. */
export function payPercent(state: StallState): number {
  const rush = rushOf(state) === 'on' ? (state.week?.rules.rush.bonusPercent ?? 0) : 0;
  return Math.floor((streakPercent(state) * (100 + rush)) / 100);
}

export function streakPercent({ rules, streak }: StallState): number {
  return 100 + streak * rules.streak.percentPerOrder;
}

export function extendStreak(state: StallState, emit: Emit<StallEvent>): void {
  if (state.streak < state.rules.streak.longest) emit('streak-grew', ++state.streak);
}

export function breakStreak(state: StallState, emit: Emit<StallEvent>): void {
  if (state.streak > 0) emit('streak-broke', state.streak);
  state.streak = 0;
}
