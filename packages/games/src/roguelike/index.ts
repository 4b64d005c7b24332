export { createExpert } from './bots/expert.ts';
export { MEDALS, roguelikeDescription } from './description.ts';
export { RELEASED_CLASSIC_1 as CLASSIC_1 } from './first-form.ts';
export {
  damageAt,
  type Enemy,
  type EnemyKind,
  type Level,
  manoeuvreFor,
  type RoguelikeEvent,
  type RoguelikeEvents,
  type RoguelikeState,
  type Rules,
  roguelike,
} from './game.ts';
export { columnOf, DOWN, distance, LEFT, MOVES, neighbour, RIGHT, rowOf, type Size, UP } from './grid.ts';
export { type Mark, readMarks } from './marks.ts';
export { puddleCost } from './mechanics/cooler.ts';
export { lineOfFire } from './mechanics/copier.ts';
export { CHOOSE } from './mechanics/offers.ts';
export type { Snack, SnackKind } from './mechanics/snacks.ts';
export { canVend } from './mechanics/vending.ts';
export { isTaken, openMoves } from './night.ts';
export { OVERTIME_1, type PerkName } from './overtime.ts';
export { scoreOf, splitScore } from './score.ts';
export { DEFAULT_SIZE, isLegalSide, parseSize, printSize, SIDE } from './sizes.ts';
