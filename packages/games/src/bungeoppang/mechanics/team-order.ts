// Now and then somebody rings ahead, and then comes for a whole team's bread. The sooner they have it, the more they tip.
import { createStream, type RandomStream, randomItem } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import type { Filling } from '../stall.ts';

export interface TeamOrderFigures {
  readonly teamOrder: {
    /** The steps at which the phone rings. */
    readonly ringsAt: readonly number[];
    readonly warnedFor: number;
    readonly size: number;
    readonly tipTimes: number;
    readonly haste: number;
  };
}

export interface TeamOrderPiece {
  /** Without a filling, none is on its way. Once it is due, it takes the next free place at the counter. */
  readonly teamOrder: { filling: Filling | undefined; dueAt: number };
  readonly teamStream: RandomStream;
}

export interface TeamOrderEvents {
  'team-rang': [filling: number];
}

export const teamOrder: Mechanic<TeamOrderFigures, TeamOrderPiece, TeamOrderEvents> = {
  name: 'team-order',
  needs: ['counter'],
  piece: (seed) => ({ teamOrder: { filling: undefined, dueAt: 0 }, teamStream: createStream(seed, 'teams') }),

  step(state, emit) {
    const { teamOrder: order, rules, step } = state;
    if (!order.filling && rules.teamOrder.ringsAt.includes(step)) {
      order.filling = randomItem(state.teamStream, rules.fillings);
      order.dueAt = step + rules.teamOrder.warnedFor;
      emit('team-rang', rules.fillings.indexOf(order.filling));
    }
    if (order.filling && step >= order.dueAt) state.nextArrivalAt = step;
  },

  welcome({ teamOrder: order, rules, step }, customer) {
    if (!order.filling || step < order.dueAt) return;
    customer.kind = teamOrder.name;
    customer.filling = order.filling;
    customer.ordered = rules.teamOrder.size;
    customer.tipTimes = rules.teamOrder.tipTimes;
    customer.haste = rules.teamOrder.haste;
    order.filling = undefined;
  },

  advice: {
    expected: ({ teamOrder: order, rules }, filling) => (order.filling === filling ? rules.teamOrder.size : 0),
  },
};
