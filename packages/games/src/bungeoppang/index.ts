export { createExpert } from './bots/expert.ts';
export { isWaiting, patienceShare } from './counter.ts';
export { inBagFor, leastWanted } from './demand.ts';
export { bungeoppangDescription, MEDALS } from './description.ts';
export { bungeoppang } from './game.ts';
export { isOnTheHeat, type Timing, timingOf } from './griddle.ts';
export { CLICK } from './inputs.ts';
export type { UpgradeName } from './overtime/rules.ts';
export { rushOf } from './overtime/rush.ts';
export { isShopOpen } from './overtime/shop.ts';
export { type CustomerKind, HABITS } from './regulars.ts';
export { FILLINGS, type Filling, type Rules } from './rules.ts';
export {
  type BagPlace,
  type Customer,
  hasWon,
  type Mould,
  type StallEvent,
  type StallState,
  takingsToday,
} from './state.ts';
export { streakPercent } from './streak.ts';
