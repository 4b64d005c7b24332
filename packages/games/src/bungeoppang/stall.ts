// What every run of Bungeoppang Break has, whatever its mechanics: moulds, a bag, a counter, a clock and a target.
import { type BaseRules, createStream, type RandomStream } from '@out-of-order/engine';

export const FILLINGS = ['red-bean', 'custard', 'sweet-potato'] as const;
export type Filling = (typeof FILLINGS)[number];

/** An input names what was clicked, never where: one of these, plus the thing's index. */
export const CLICK = { filling: 1, mould: 10, customer: 30, bag: 40, shop: 50 } as const;
export const NO_CLICK = 0;

/** Times are in steps. */
export interface StallRules extends BaseRules {
  /** By name, in the order in which they act. Each finds its figures beside these. */
  readonly mechanics: readonly string[];
  /** Where there are several days, `length` and `target` are those of one. */
  readonly length: number;
  readonly target: number;
  /** Inputs and events name a filling by its place in this list. */
  readonly fillings: readonly [Filling, ...Filling[]];
  readonly moulds: number;
  readonly bagSize: number;
  readonly placesAtCounter: number;
  readonly firstArrivalAt: number;
}

export interface ClockEvents {
  'time-up': [];
}

export interface Mould {
  state: 'empty' | 'batter' | 'cooking' | 'ready' | 'burnt' | 'torn';
  /** Steps that the side now down has had. */
  cookingTime: number;
  /** How many steps later than the rules' `windows` that side's come. Left out, it is 0. */
  lag?: number;
  /** Nothing cooks in it, or burns, while this is true. */
  isCold?: boolean;
  flipped: boolean;
  wasFlipPerfect: boolean;
  filling: Filling | undefined;
}

/** One place in the bag. It is empty without a filling. */
export interface BagPlace {
  filling: Filling | undefined;
  isPerfect: boolean;
}

/** The kind of customer who has no habits. */
export const PLAIN_KIND = 'colleague';

/** What sets a customer apart. Each arrives with `NO_HABITS`, which a mechanic may then change. */
export interface Habits {
  /** How many times as fast their patience falls. */
  haste: number;
  tipTimes: number;
  takesOnlyPerfect: boolean;
}

export const NO_HABITS: Readonly<Habits> = { haste: 1, tipTimes: 1, takesOnlyPerfect: false };

/** Whoever is, or was last, at one place at the counter. */
export interface Customer<Kind extends string = string> extends Habits {
  status: 'waiting' | 'served' | 'left';
  kind: Kind;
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
interface Day {
  moulds: readonly Mould[];
  bag: readonly BagPlace[];
  customers: readonly Customer[];
  step: number;
  nextArrivalAt: number;
}

/** Each mechanic adds its own piece of state beside these fields. */
export interface Stall<Figures = unknown> extends Day {
  /** A mechanic may replace them between days. */
  rules: StallRules & Figures;
  readonly orderStream: RandomStream;
  readonly arrivalStream: RandomStream;
  selected: Filling;
  score: number;
  scoreAtDawn: number;
  arrivals: number;
}

export function freshDay(rules: StallRules): Day {
  const { haste, tipTimes, takesOnlyPerfect } = NO_HABITS;
  return {
    moulds: Array.from({ length: rules.moulds }, () => ({
      state: 'empty',
      cookingTime: 0,
      lag: 0,
      isCold: false,
      flipped: false,
      wasFlipPerfect: false,
      filling: undefined,
    })),
    bag: Array.from({ length: rules.bagSize }, () => ({ filling: undefined, isPerfect: false })),
    customers: Array.from({ length: rules.placesAtCounter }, () => ({
      status: 'left',
      kind: PLAIN_KIND,
      serial: 0,
      filling: rules.fillings[0],
      ordered: 0,
      quantity: 0,
      perfectReceived: 0,
      patience: 0,
      haste,
      tipTimes,
      takesOnlyPerfect,
    })),
    step: 0,
    nextArrivalAt: rules.firstArrivalAt,
  };
}

export function createStall(rules: StallRules, seed: number): Stall {
  const { moulds, bag, customers, step, nextArrivalAt } = freshDay(rules);
  return {
    rules,
    moulds,
    bag,
    customers,
    step,
    nextArrivalAt,
    orderStream: createStream(seed, 'orders'),
    arrivalStream: createStream(seed, 'arrivals'),
    selected: rules.fillings[0],
    score: 0,
    scoreAtDawn: 0,
    arrivals: 0,
  };
}

export function isWaiting({ status }: Customer): boolean {
  return status === 'waiting';
}

export function takingsToday({ score, scoreAtDawn }: Stall): number {
  return score - scoreAtDawn;
}

/** Whether today's target has been reached. */
export function hasWon(state: Stall): boolean {
  return takingsToday(state) >= state.rules.target;
}
