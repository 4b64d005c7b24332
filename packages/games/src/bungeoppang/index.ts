export { createArcade } from './arcade.ts';
export { createExpert } from './bots/expert.ts';
export { inBagFor, isBagFull, leastWanted, shortfall } from './demand.ts';
export { bungeoppangDescription, MEDALS } from './description.ts';
export { HABITS } from './first-form.ts';
export { bungeoppang } from './game.ts';
export { createLunch } from './lunches.ts';
export type { Mechanic } from './mechanic.ts';
export { counter, patienceShare } from './mechanics/counter.ts';
export { donenessOf, griddle, isOnTheHeat, isSpoilt, type Timing, timingOf } from './mechanics/griddle.ts';
export { hotMould } from './mechanics/hot-mould.ts';
export { leftovers } from './mechanics/leftovers.ts';
export { pigeons } from './mechanics/pigeons.ts';
export { isFuseFailing, movesPower, type PowerCutFigures, type PowerPiece, powerCuts } from './mechanics/power-cuts.ts';
export { critic, intern, manager } from './mechanics/regulars.ts';
export { rush, rushOf } from './mechanics/rush.ts';
export { streak, streakPercent } from './mechanics/streak.ts';
export { reviewPercent, type TastingFigures, type TastingPiece, tasting } from './mechanics/tasting.ts';
export { type TeamOrderFigures, type TeamOrderPiece, teamOrder } from './mechanics/team-order.ts';
export { tearing } from './mechanics/tearing.ts';
export * as upgrades from './mechanics/upgrades.ts';
export { isShopOpen, week } from './mechanics/week.ts';
export { isOrderHidden, type WhisperPiece, whispers } from './mechanics/whispers.ts';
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
export type { Customer, Rules, StallEvent, StallEvents, StallState } from './state.ts';
