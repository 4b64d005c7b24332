import type { RandomStream } from '@out-of-order/engine';
import { createStream } from '@out-of-order/engine';
import type { Filling, Rules } from './rules.ts';
import { FILLINGS } from './rules.ts';

export type StallEvent =
  /** The subject is the filling. */
  | 'filling-selected'
  /** For these, the subject is the mould. */
  | 'batter-poured'
  /** The amount is the filling. */
  | 'filling-added'
  | 'perfect-moment'
  /** The amount is 1 for a perfect flip. */
  | 'bread-flipped'
  | 'bread-ready'
  /** The amount is the place in the bag. */
  | 'bread-bagged'
  | 'bread-burnt'
  | 'mould-scraped'
  | 'too-early'
  | 'bag-full'
  /** The subject is the place in the bag. */
  | 'bread-binned'
  | 'nothing-to-bin'
  /** For these, the subject is the place at the counter. The amount is the quantity ordered. */
  | 'customer-arrived'
  /** The amount is the place in the bag. */
  | 'bread-handed'
  /** One for each bread of a completed order, and one more for each that was perfect. */
  | 'bread-sold'
  | 'perfect-sold'
  /** The amount is the points earned. */
  | 'order-completed'
  | 'customer-lost'
  | 'nothing-to-serve'
  | 'nobody-there'
  | 'target-reached'
  | 'time-up';

export interface Mould {
  state: 'empty' | 'batter' | 'cooking' | 'ready' | 'burnt';
  /** Steps that the side now down has had. */
  cookingTime: number;
  flipped: boolean;
  wasFlipPerfect: boolean;
  filling: Filling | undefined;
}

/** One place in the bag. It is empty without a filling. */
export interface BagPlace {
  filling: Filling | undefined;
  isPerfect: boolean;
}

/** Whoever is, or was last, at one place at the counter. */
export interface Customer {
  status: 'waiting' | 'served' | 'left';
  /** Counts the arrivals, from 1. */
  serial: number;
  filling: Filling;
  ordered: number;
  /** What is still to be handed over. */
  quantity: number;
  perfectReceived: number;
  patience: number;
}

export interface StallState {
  readonly rules: Rules;
  readonly moulds: readonly Mould[];
  readonly bag: readonly BagPlace[];
  readonly customers: readonly Customer[];
  readonly orderStream: RandomStream;
  readonly arrivalStream: RandomStream;
  selected: Filling;
  step: number;
  score: number;
  arrivals: number;
  nextArrivalAt: number;
}

export function createState(rules: Rules, seed: number): StallState {
  return {
    rules,
    moulds: Array.from({ length: rules.moulds }, () => ({
      state: 'empty',
      cookingTime: 0,
      flipped: false,
      wasFlipPerfect: false,
      filling: undefined,
    })),
    bag: Array.from({ length: rules.bagSize }, () => ({ filling: undefined, isPerfect: false })),
    customers: Array.from({ length: rules.placesAtCounter }, () => ({
      status: 'left',
      serial: 0,
      filling: FILLINGS[0],
      ordered: 0,
      quantity: 0,
      perfectReceived: 0,
      patience: 0,
    })),
    orderStream: createStream(seed, 'orders'),
    arrivalStream: createStream(seed, 'arrivals'),
    selected: FILLINGS[0],
    step: 0,
    score: 0,
    arrivals: 0,
    nextArrivalAt: 1,
  };
}

export function hasWon({ score, rules }: StallState): boolean {
  return score >= rules.target;
}
