// At closing time the cleaners buy whatever is in the bag or still cooking, so the last seconds are worth using.
import type { Mechanic } from '../mechanic.ts';
import { isOnTheHeat } from './griddle.ts';

export interface LeftoverFigures {
  readonly leftovers: { readonly price: number };
}

export interface LeftoverEvents {
  'leftovers-sold': [breads: number, points: number];
}

export const leftovers: Mechanic<LeftoverFigures, unknown, LeftoverEvents> = {
  name: 'leftovers',
  needs: ['griddle'],

  close(state, emit) {
    const breads = [...state.bag, ...state.moulds.filter(isOnTheHeat)].filter(({ filling }) => filling).length;
    const points = breads * state.rules.leftovers.price;
    state.score += points;
    if (breads > 0) emit('leftovers-sold', breads, points);
  },

  advice: { paysForUnfinished: true },
};
