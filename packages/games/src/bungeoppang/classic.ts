// The versions of Classic. A released one never changes.
import { seconds } from '@out-of-order/engine';
import { defineRules } from './mechanic.ts';
import { type CounterEvents, type CounterFigures, counter } from './mechanics/counter.ts';
import { type GriddleEvents, type GriddleFigures, griddle } from './mechanics/griddle.ts';
import type { StallRules } from './stall.ts';

export type ClassicFigures = GriddleFigures & CounterFigures;
export type ClassicEvents = GriddleEvents & CounterEvents;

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
