// Once a day there is a rush. A free place at the counter is taken almost at once, and orders pay more.
import { createStream, randomBetween } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import type { Week } from './week.ts';

export interface RushRules {
  readonly rush: {
    readonly earliest: number;
    readonly latest: number;
    readonly warnedFor: number;
    readonly lasts: number;
    /** The longest between arrivals. */
    readonly gap: number;
    readonly bonusPercent: number;
  };
}

export interface RushWeek {
  readonly rules: RushRules;
  /** The step of the day on which its rush begins. */
  rushAt: number;
}

export interface RushEvents {
  'rush-announced': [];
  'rush-began': [];
  'rush-ended': [];
}

export const rush: Mechanic<{ readonly week: RushRules }, { readonly week: Week & RushWeek }, RushEvents> = {
  name: 'rush',
  needs: ['week'],

  dawn({ week }) {
    const { earliest, latest } = week.rules.rush;
    week.rushAt = randomBetween(createStream(week.seed, `rush ${week.day}`), earliest, latest);
  },

  step(state, emit) {
    const { warnedFor, lasts, gap } = state.week.rules.rush;
    const since = state.step - state.week.rushAt;
    if (since === -warnedFor) emit('rush-announced');
    else if (since === 0) emit('rush-began');
    else if (since === lasts) emit('rush-ended');
    if (since >= 0 && since < lasts) state.nextArrivalAt = Math.min(state.nextArrivalAt, state.step + gap);
  },

  pay: (state, percent) =>
    rushOf(state) === 'on' ? Math.floor((percent * (100 + state.week.rules.rush.bonusPercent)) / 100) : percent,
};

export function rushOf(state: {
  readonly week: Partial<RushWeek> | undefined;
  readonly step: number;
}): 'coming' | 'on' | undefined {
  const { week, step } = state;
  if (week?.rushAt === undefined || !week.rules) return undefined;
  const { warnedFor, lasts } = week.rules.rush;
  const since = step - week.rushAt;
  if (since < -warnedFor || since >= lasts) return undefined;
  return since < 0 ? 'coming' : 'on';
}
