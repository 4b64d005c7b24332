// Orders are whispered once, and must be remembered. Somebody who is asked again says it again, and tips less.
import type { Mechanic } from '../mechanic.ts';
import { isWaiting, type Stall } from '../stall.ts';
import { type CounterFigures, fullPatience } from './counter.ts';

export interface WhisperFigures {
  readonly whispers: {
    readonly shownFor: number;
    /** The share of their whole patience that saying it again takes. */
    readonly costPercent: number;
  };
}

export interface WhisperPiece {
  /** By place at the counter, the step from which its order is hidden. */
  hiddenFrom: number[];
}

export interface WhisperEvents {
  'order-hidden': [place: number];
  'order-repeated': [place: number];
}

export const whispers: Mechanic<WhisperFigures & CounterFigures, WhisperPiece, WhisperEvents> = {
  name: 'whispers',
  needs: ['counter'],
  piece: () => ({ hiddenFrom: [] }),

  dawn(state) {
    state.hiddenFrom = state.customers.map(() => 0);
  },

  step({ customers, hiddenFrom, step }, emit) {
    for (let place = 0; place < customers.length; place++) {
      const customer = customers[place];
      if (hiddenFrom[place] === step && customer && isWaiting(customer)) emit('order-hidden', place);
    }
  },

  welcome({ customers, hiddenFrom, rules, step }, customer) {
    hiddenFrom[customers.indexOf(customer)] = step + rules.whispers.shownFor;
  },

  asked(state, customer, emit) {
    const { customers, hiddenFrom, rules, step } = state;
    const place = customers.indexOf(customer);
    if (!isOrderHidden(state, place)) return;
    hiddenFrom[place] = step + rules.whispers.shownFor;
    // Asking never sends anybody away by itself.
    customer.patience = Math.max(
      1,
      customer.patience - Math.floor((fullPatience(rules) * rules.whispers.costPercent) / 100),
    );
    emit('order-repeated', place);
  },

  advice: { hides: isOrderHidden },
};

export function isOrderHidden({ hiddenFrom, step }: Stall & WhisperPiece, place: number): boolean {
  return step >= (hiddenFrom[place] ?? Infinity);
}
