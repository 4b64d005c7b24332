export { createExpert } from './bots/expert.ts';
export { isWaiting, patienceShare } from './counter.ts';
export { inBag, leastWanted } from './demand.ts';
export { bungeoppang } from './game.ts';
export { isOnTheHeat, type Timing, timingOf } from './griddle.ts';
export { CLICK } from './inputs.ts';
export { MEDALS } from './medals.ts';
export { FILLINGS, type Filling, type Rules } from './rules.ts';
export { type BagPlace, type Customer, hasWon, type Mould, type StallEvent, type StallState } from './state.ts';
