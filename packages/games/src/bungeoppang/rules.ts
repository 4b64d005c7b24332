import type { BaseRules } from '@out-of-order/engine';
import { seconds } from '@out-of-order/engine';
import type { WeekRules } from './overtime/rules.ts';
import { WEEK_1 } from './overtime/rules.ts';

export const FILLINGS = ['red-bean', 'custard', 'sweet-potato'] as const;
export type Filling = (typeof FILLINGS)[number];

/** Times are in steps. */
export interface Rules extends BaseRules {
  readonly length: number;
  readonly target: number;
  readonly moulds: number;
  readonly bagSize: number;
  readonly placesAtCounter: number;
  /** For each side of a bread. Every bound is the first step on which it applies. */
  readonly windows: {
    readonly doneAt: number;
    readonly perfectAt: number;
    readonly lateAt: number;
    readonly burntAt: number;
  };
  /** For each bread of a completed order. The tip shrinks with the customer's patience. */
  readonly prices: { readonly bread: number; readonly perfect: number; readonly tip: number };
  readonly customers: {
    readonly largestOrder: number;
    /** How long they wait at the start. By the end of the break it is half as long. */
    readonly patience: number;
    /** The gap between arrivals shrinks from the longest to the shortest as the score rises to `busiestAt`. */
    readonly longestGap: number;
    readonly shortestGap: number;
    readonly busiestAt: number;
    readonly jitterPercent: number;
    readonly emptyForAtMost: number;
  };
  /** Each order in a row, with nothing burnt and nobody lost, makes the next pay this much more. */
  readonly streak: { readonly percentPerOrder: number; readonly longest: number };
  /** With a week, `length` and `target` are those of one day. */
  readonly week: WeekRules | undefined;
}

export const CLASSIC_1: Rules = {
  // The clock ends every run. The cap is only the engine's backstop.
  stepCap: seconds(121),
  length: seconds(120),
  target: 4000,
  moulds: 8,
  bagSize: 8,
  placesAtCounter: 4,
  windows: { doneAt: seconds(2.5), perfectAt: seconds(3), lateAt: seconds(3.75), burntAt: seconds(7) },
  prices: { bread: 100, perfect: 30, tip: 50 },
  customers: {
    largestOrder: 3,
    patience: seconds(25),
    longestGap: seconds(4),
    shortestGap: seconds(1.5),
    busiestAt: 6000,
    jitterPercent: 20,
    emptyForAtMost: seconds(0.5),
  },
  streak: { percentPerOrder: 0, longest: 0 },
  week: undefined,
};

export const OVERTIME_1: Rules = {
  ...CLASSIC_1,
  stepCap: seconds(5 * 45 + 4 * 30 + 1),
  length: seconds(45),
  target: WEEK_1.targets[0] ?? 0,
  moulds: 6,
  bagSize: 6,
  customers: { ...CLASSIC_1.customers, patience: seconds(28), shortestGap: seconds(2), busiestAt: 8000 },
  streak: { percentPerOrder: 10, longest: 10 },
  week: WEEK_1,
};
