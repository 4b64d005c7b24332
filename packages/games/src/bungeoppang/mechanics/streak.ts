// Each order in a row, with nothing spoilt and nobody lost, makes the next one pay more.
import type { Mechanic } from '../mechanic.ts';
import type { Stall } from '../stall.ts';

export interface StreakFigures {
  readonly streak: { readonly percentPerOrder: number; readonly longest: number };
}

export interface StreakPiece {
  streak: number;
}

export interface StreakEvents {
  'streak-grew': [length: number];
  'streak-broke': [length: number];
}

export const streak: Mechanic<StreakFigures, StreakPiece, StreakEvents> = {
  name: 'streak',
  piece: () => ({ streak: 0 }),
  pay: (state, percent) => Math.floor((percent * streakPercent(state)) / 100),

  served(state, emit) {
    if (state.streak < state.rules.streak.longest) emit('streak-grew', ++state.streak);
  },

  blundered(state, emit) {
    if (state.streak > 0) emit('streak-broke', state.streak);
    state.streak = 0;
  },
};

export function streakPercent(state: Stall<Partial<StreakFigures>> & StreakPiece): number {
  return 100 + state.streak * (state.rules.streak?.percentPerOrder ?? 0);
}
