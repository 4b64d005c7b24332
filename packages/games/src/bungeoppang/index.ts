export { createExpert } from './bots/expert.ts';
export { inBagFor, isBagFull, leastWanted, shortfall } from './demand.ts';
export { bungeoppangDescription, MEDALS } from './description.ts';
export { HABITS } from './first-form.ts';
export { bungeoppang, type Customer, type Rules, type StallEvent, type StallEvents, type StallState } from './game.ts';
export type { Mechanic } from './mechanic.ts';
export { counter, patienceShare } from './mechanics/counter.ts';
export { donenessOf, griddle, isOnTheHeat, isSpoilt, type Timing, timingOf } from './mechanics/griddle.ts';
export { critic, intern, manager } from './mechanics/regulars.ts';
export { rush, rushOf } from './mechanics/rush.ts';
export { streak, streakPercent } from './mechanics/streak.ts';
export { tearing } from './mechanics/tearing.ts';
export * as upgrades from './mechanics/upgrades.ts';
export { isShopOpen, week } from './mechanics/week.ts';
export { type CustomerKind, OVERTIME_1, type UpgradeName } from './overtime.ts';
export {
  type BagPlace,
  CLICK,
  FILLINGS,
  type Filling,
  hasWon,
  isWaiting,
  type Mould,
  PLAIN_KIND,
  takingsToday,
} from './stall.ts';
