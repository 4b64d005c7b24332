// The versions of Classic. A released one never changes.
import { seconds } from '@out-of-order/engine';
import { defineRules } from './mechanic.ts';
import { type CounterEvents, type CounterFigures, counter } from './mechanics/counter.ts';
import { type GriddleEvents, type GriddleFigures, griddle } from './mechanics/griddle.ts';
import { type PaceFigures, pace } from './mechanics/pace.ts';
import { type TearingEvents, type TearingFigures, tearing } from './mechanics/tearing.ts';
import type { StallRules } from './stall.ts';

export type ClassicFigures = GriddleFigures & CounterFigures;
/** Those of the mechanics that version 2 adds. */
export type TimingFigures = TearingFigures & PaceFigures;
export type ClassicEvents = GriddleEvents & CounterEvents & TearingEvents;

export const CLASSIC_1: StallRules & ClassicFigures = defineRules([griddle, counter], {
  // The clock ends every run. The cap is only the engine's backstop.
  stepCap: seconds(121),
  length: seconds(120),
  target: 4000,
  fillings: ['red-bean', 'custard', 'sweet-potato'],
  moulds: 8,
  bagSize: 8,
  placesAtCounter: 4,
  firstArrivalAt: 1,
  windows: { doneAt: seconds(2.5), perfectAt: seconds(3), lateAt: seconds(3.75), burntAt: seconds(7) },
  prices: { bread: 100, perfect: 30, tip: 50 },
  customers: {
    smallestOrder: 1,
    largestOrder: 3,
    largestFirstOrder: 1,
    patience: seconds(25),
    firstDrain: 100,
    lastDrain: 200,
    longestGap: seconds(4),
    shortestGap: seconds(1.5),
    busiestAt: 6000,
    jitterPercent: 20,
    emptyForAtMost: seconds(0.5),
  },
});

/** Bread must be watched: it tears if it is hurried, it keeps no steady beat, and most of its price is for being perfect. */
export const CLASSIC_2: StallRules & ClassicFigures & TimingFigures = defineRules([griddle, tearing, pace, counter], {
  ...CLASSIC_1,
  target: 2700,
  windows: { doneAt: seconds(3), perfectAt: seconds(3.5), lateAt: seconds(4.25), burntAt: seconds(7) },
  tearing: { grace: seconds(0.4) },
  pace: {
    lags: { 'red-bean': 0, custard: -seconds(1), 'sweet-potato': seconds(1) },
    // As far apart as the perfect moment is long, so that no beat catches more than one of the three.
    flames: [-seconds(0.75), 0, seconds(0.75)],
  },
  prices: { bread: 50, perfect: 200, tip: 25 },
  customers: { ...CLASSIC_1.customers, busiestAt: 12_000, emptyForAtMost: seconds(1) },
});
