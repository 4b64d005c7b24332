// The versions of Overtime. A released one never changes.
import { seconds } from '@out-of-order/engine';
import { CLASSIC_1, CLASSIC_2, type ClassicFigures, type TimingFigures } from './classic.ts';
import { defineRules } from './mechanic.ts';
import { counter } from './mechanics/counter.ts';
import { griddle } from './mechanics/griddle.ts';
import { pace } from './mechanics/pace.ts';
import { critic, intern, manager, type RegularFigures, type VisitorRules, visitors } from './mechanics/regulars.ts';
import { type RushEvents, type RushRules, rush } from './mechanics/rush.ts';
import { type StreakEvents, type StreakFigures, streak } from './mechanics/streak.ts';
import { tearing } from './mechanics/tearing.ts';
import {
  biggerBag,
  gas,
  glaze,
  moreMoulds,
  oil,
  radio,
  sign,
  timer,
  tipJar,
  type UpgradeFigures,
} from './mechanics/upgrades.ts';
import { type WeekEvents, type WeekRules, week } from './mechanics/week.ts';
import type { StallRules } from './stall.ts';

export type CustomerKind = 'colleague' | 'manager' | 'intern' | 'critic';
export type UpgradeName = 'moulds' | 'bag' | 'timer' | 'radio' | 'tip-jar' | 'sign' | 'oil' | 'gas' | 'glaze';

export interface OvertimeFigures extends StreakFigures, RegularFigures, UpgradeFigures {
  readonly week: WeekRules<UpgradeName> & VisitorRules<CustomerKind> & RushRules;
}
export type OvertimeEvents = WeekEvents & RushEvents & StreakEvents;

const WEEK_1: OvertimeFigures['week'] = {
  targets: [900, 1500, 3000, 5500, 9000],
  upgrades: ['moulds', 'bag', 'timer', 'radio', 'tip-jar', 'sign', 'oil', 'gas', 'glaze'],
  offerSize: 3,
  shopOpenFor: seconds(30),
  visitors: ['colleague', 'colleague', 'colleague', 'colleague', 'colleague', 'manager', 'intern', 'critic'],
  firstDays: { manager: 0, intern: 1, critic: 2 },
  rush: {
    earliest: seconds(20),
    latest: seconds(30),
    warnedFor: seconds(5),
    lasts: seconds(10),
    gap: seconds(0.6),
    bonusPercent: 50,
  },
};

// The rush comes before the counter, whose next arrival it brings forward, and its bonus is on top of the streak's.
const MECHANICS_1 = [
  week,
  streak,
  griddle,
  rush,
  counter,
  visitors,
  manager,
  intern,
  critic,
  moreMoulds,
  biggerBag,
  timer,
  radio,
  tipJar,
  sign,
  oil,
  gas,
  glaze,
];

export const OVERTIME_1: StallRules & ClassicFigures & OvertimeFigures = defineRules(MECHANICS_1, {
  ...CLASSIC_1,
  stepCap: seconds(5 * 45 + 4 * 30 + 1),
  length: seconds(45),
  target: WEEK_1.targets[0] ?? 0,
  moulds: 6,
  bagSize: 6,
  customers: { ...CLASSIC_1.customers, patience: seconds(28), shortestGap: seconds(2), busiestAt: 8000 },
  week: WEEK_1,
  streak: { percentPerOrder: 10, longest: 10 },
  manager: { haste: 2, tipTimes: 2 },
  intern: { extraOrder: 3 },
  upgrades: {
    extraMoulds: 2,
    extraBagPlaces: 2,
    perfectLonger: seconds(0.75),
    extraPatience: seconds(12),
    extraTip: 25,
    timesAsBusy: 2,
    burnsLater: seconds(4),
    cooksSooner: seconds(0.5),
    extraForPerfect: 25,
  },
});

const WEEK_2: OvertimeFigures['week'] = { ...WEEK_1, targets: [400, 900, 2500, 6000, 10_000] };

/** The same week, with the bread and the prices of Classic's version 2. */
export const OVERTIME_2: StallRules & ClassicFigures & TimingFigures & OvertimeFigures = defineRules(
  [...MECHANICS_1, tearing, pace],
  {
    ...OVERTIME_1,
    target: WEEK_2.targets[0] ?? 0,
    windows: CLASSIC_2.windows,
    tearing: CLASSIC_2.tearing,
    pace: CLASSIC_2.pace,
    prices: CLASSIC_2.prices,
    week: WEEK_2,
  },
);
