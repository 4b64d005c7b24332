export {
  arcade,
  damageAt,
  type Enemy,
  type EnemyKind,
  type Level,
  manoeuvreFor,
  type RoguelikeEvent,
  type RoguelikeEvents,
  type RoguelikeState,
  type Rules,
} from './arcade.ts';
export { createExpert } from './bots/expert.ts';
export { CLASSIC_2 } from './classic.ts';
export { MEDALS, roguelikeDescription } from './description.ts';
export { RELEASED_CLASSIC_1 as CLASSIC_1 } from './first-form.ts';
export { type Forecast, forecastMoves, forecastSteps } from './forecast.ts';
export type { Likelihood, Steps, Toll } from './foresight.ts';
export { roguelike } from './game.ts';
export {
  columnOf,
  DOWN,
  distance,
  LEFT,
  MOVES,
  neighbour,
  RIGHT,
  rowOf,
  type Size,
  UP,
  walkingDistances,
} from './grid.ts';
export { type Mark, readMarks } from './marks.ts';
export type { Mechanic } from './mechanic.ts';
export { breakFree } from './mechanics/break-free.ts';
export { chasers, shredder, vacuum } from './mechanics/chasers.ts';
export { cooler, puddleCost, puddles } from './mechanics/cooler.ts';
export { copier, lineOfFire } from './mechanics/copier.ts';
export { fatigue, moveCost } from './mechanics/fatigue.ts';
export { CHOOSE, offerLevels, offers } from './mechanics/offers.ts';
export * as perks from './mechanics/perks.ts';
export { type Snack, type SnackKind, snacks } from './mechanics/snacks.ts';
export { canVend, vending } from './mechanics/vending.ts';
export { cloneForSearch, isOutOfEnergy, isTaken, openMoves } from './night.ts';
export { OVERTIME_1, OVERTIME_2, type PerkName } from './overtime.ts';
export { forecastPuzzleSteps, tryPuzzleMoves } from './puzzles/forecast.ts';
export { puzzleIn, puzzleSimulation } from './puzzles/game.ts';
export { badgeDoor } from './puzzles/mechanics/badge-door.ts';
export { homing, homingStep } from './puzzles/mechanics/homing.ts';
export { lastLift } from './puzzles/mechanics/last-lift.ts';
export { powerSwitch } from './puzzles/mechanics/power-switch.ts';
export { shelves } from './puzzles/mechanics/shelves.ts';
export { energyToBeHad, hasEscaped, type PuzzleEvent, type PuzzleEvents, type PuzzleState } from './puzzles/state.ts';
export { scoreOf, splitScore } from './score.ts';
export { DEFAULT_SIZE, isLegalSide, parseSize, printSize, SIDE } from './sizes.ts';
