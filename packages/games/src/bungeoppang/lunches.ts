// Career's six lunches. Each is a short day with one twist. A released version never changes.
import { type Department, type DescribedVariant, levelName, levelsWithRules, seconds } from '@out-of-order/engine';
import { CLASSIC_2, type ClassicFigures, type TimingFigures } from './classic.ts';
import { createBungeoppang } from './create.ts';
import { bungeoppangDescription, LUNCH_STARS } from './description.ts';
import { NO_WEEK } from './first-form.ts';
import { type AnyMechanic, defineRules } from './mechanic.ts';
import { counter } from './mechanics/counter.ts';
import { griddle } from './mechanics/griddle.ts';
import { hotMould } from './mechanics/hot-mould.ts';
import { type LeftoverFigures, leftovers } from './mechanics/leftovers.ts';
import { pace } from './mechanics/pace.ts';
import { pigeons } from './mechanics/pigeons.ts';
import { powerCuts } from './mechanics/power-cuts.ts';
import { tasting } from './mechanics/tasting.ts';
import { teamOrder } from './mechanics/team-order.ts';
import { tearing } from './mechanics/tearing.ts';
import { whispers } from './mechanics/whispers.ts';
import { createSimulation } from './simulation.ts';
import type { StallRules } from './stall.ts';
import type { Bungeoppang, Rules } from './state.ts';

export const LUNCH_MECHANICS: readonly AnyMechanic[] = [
  griddle,
  tearing,
  pace,
  counter,
  pigeons,
  teamOrder,
  hotMould,
  whispers,
  powerCuts,
  tasting,
  leftovers,
];

/** Classic's bread and prices. The target is the first star, and the queue builds up sooner, since a lunch is short. */
function lunch(
  department: Department,
  length: number,
): StallRules & ClassicFigures & TimingFigures & LeftoverFigures & typeof NO_WEEK {
  return {
    ...CLASSIC_2,
    ...NO_WEEK,
    length: seconds(length),
    stepCap: seconds(length + 1),
    target: LUNCH_STARS[department][0][0],
    customers: { ...CLASSIC_2.customers, busiestAt: 3000, lastDrain: 140 },
    leftovers: { price: 20 },
  };
}

const TWO_FILLINGS = ['red-bean', 'custard'] as const;

/** Nothing tears here, so there is time to learn the golden moment, and to look at who is asking. */
const POST_ROOM_1 = defineRules([griddle, pace, counter, pigeons, leftovers], {
  ...lunch('post-room', 60),
  fillings: ['red-bean'] as const,
  moulds: 4,
  windows: { ...CLASSIC_2.windows, lateAt: seconds(4.6), burntAt: seconds(8) },
  pace: { ...CLASSIC_2.pace, flames: [-seconds(1), 0, seconds(0.5)] },
  pigeons: { first: 4, fewestBetween: 1, mostBetween: 3, staysFor: seconds(6) },
});

const SALES = lunch('sales', 80);
const SALES_1 = defineRules([griddle, tearing, pace, teamOrder, counter, leftovers], {
  ...SALES,
  fillings: TWO_FILLINGS,
  moulds: 6,
  customers: { ...SALES.customers, largestOrder: 2, longestGap: seconds(4), shortestGap: seconds(2.5) },
  teamOrder: {
    ringsAt: [seconds(8), seconds(31), seconds(54)],
    warnedFor: seconds(10),
    size: 6,
    tipTimes: 6,
    haste: 1,
  },
});

const STUDIO_1 = defineRules([griddle, tearing, pace, hotMould, counter, leftovers], {
  ...lunch('studio', 72),
  fillings: TWO_FILLINGS,
  moulds: 4,
  pace: { lags: { ...CLASSIC_2.pace.lags, custard: -seconds(0.5) }, flames: [0, seconds(0.75), seconds(1.5)] },
  hotMould: { percent: 35, movesEvery: seconds(12), warnedFor: seconds(2) },
});

const ARCHIVES = lunch('archives', 75);
const ARCHIVES_1 = defineRules([griddle, tearing, pace, whispers, counter, leftovers], {
  ...ARCHIVES,
  moulds: 6,
  placesAtCounter: 3,
  prices: { bread: 50, perfect: 120, tip: 130 },
  customers: { ...ARCHIVES.customers, patience: seconds(32) },
  whispers: { shownFor: seconds(3), costPercent: 20 },
});

const SERVER_ROOM_1 = defineRules([griddle, tearing, powerCuts, pace, counter, leftovers], {
  ...lunch('server-room', 81),
  // With half the griddle cold, a slow filling would leave nothing to do.
  fillings: TWO_FILLINGS,
  pace: { ...CLASSIC_2.pace, flames: [-seconds(1), -seconds(0.5), 0] },
  powerCuts: { fuseLasts: seconds(9), warnedFor: seconds(2) },
});

const BOARDROOM_1 = defineRules([griddle, tearing, pace, counter, tasting, leftovers], {
  ...lunch('boardroom', 90),
  tasting: { haste: 1, writesFor: seconds(4), percentPerPoint: 10, mostPoints: 5 },
});

export const LUNCHES: readonly DescribedVariant<Rules>[] = levelsWithRules<Rules>(bungeoppangDescription, {
  [levelName('post-room', 'lunch')]: [POST_ROOM_1],
  [levelName('sales', 'lunch')]: [SALES_1],
  [levelName('studio', 'lunch')]: [STUDIO_1],
  [levelName('archives', 'lunch')]: [ARCHIVES_1],
  [levelName('server-room', 'lunch')]: [SERVER_ROOM_1],
  [levelName('boardroom', 'lunch')]: [BOARDROOM_1],
});

/** A game of one department's lunch alone. */
export function createLunch(department: Department): Bungeoppang {
  const variant = LUNCHES.find(({ level }) => level?.department === department) as DescribedVariant<Rules>;
  return createBungeoppang([variant], createSimulation(LUNCH_MECHANICS));
}
