import type { RandomStream } from '@out-of-order/engine';
import { createStream } from '@out-of-order/engine';
import type { Week } from './overtime/week.ts';
import { createWeek } from './overtime/week.ts';
import type { CustomerKind } from './regulars.ts';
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
  | 'time-up'
  /** The subject is the streak's length. */
  | 'streak-grew'
  | 'streak-broke'
  | 'rush-announced'
  | 'rush-began'
  | 'rush-ended'
  | 'shop-opened'
  /** The subject is the upgrade's place in the rules' list. */
  | 'upgrade-bought'
  /** The subject is the day, counted from 0. */
  | 'day-began';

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
  kind: CustomerKind;
  /** Counts the arrivals, from 1. */
  serial: number;
  filling: Filling;
  ordered: number;
  /** What is still to be handed over. */
  quantity: number;
  perfectReceived: number;
  patience: number;
}

/** Everything that starts afresh each day. */
interface Stall {
  moulds: readonly Mould[];
  bag: readonly BagPlace[];
  customers: readonly Customer[];
  step: number;
  nextArrivalAt: number;
}

export interface StallState extends Stall {
  /** Upgrades and each new day replace them. */
  rules: Rules;
  readonly week: Week | undefined;
  readonly orderStream: RandomStream;
  readonly arrivalStream: RandomStream;
  readonly visitorStream: RandomStream;
  selected: Filling;
  score: number;
  scoreAtDawn: number;
  streak: number;
  arrivals: number;
}

export function freshStall(rules: Rules): Stall {
  return {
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
      kind: 'colleague',
      serial: 0,
      filling: FILLINGS[0],
      ordered: 0,
      quantity: 0,
      perfectReceived: 0,
      patience: 0,
    })),
    step: 0,
    nextArrivalAt: 1,
  };
}

export function createState(rules: Rules, seed: number): StallState {
  const { moulds, bag, customers, step, nextArrivalAt } = freshStall(rules);
  return {
    rules,
    moulds,
    bag,
    customers,
    step,
    nextArrivalAt,
    week: rules.week && createWeek(rules.week, seed),
    orderStream: createStream(seed, 'orders'),
    arrivalStream: createStream(seed, 'arrivals'),
    visitorStream: createStream(seed, 'visitors'),
    selected: FILLINGS[0],
    score: 0,
    scoreAtDawn: 0,
    streak: 0,
    arrivals: 0,
  };
}

export function takingsToday({ score, scoreAtDawn }: StallState): number {
  return score - scoreAtDawn;
}

/** Whether today's target has been reached. */
export function hasWon(state: StallState): boolean {
  return takingsToday(state) >= state.rules.target;
}
