// A puzzle is a night of one floor, which is drawn as text and leaves nothing to luck.
import type { EventName } from '@out-of-order/engine';
import type { Level, RoguelikeEvents, RoguelikeState, Rules } from '../arcade.ts';
import { isOutOfEnergy, type Night } from '../night.ts';
import type { DoorEvents, DoorPiece } from './mechanics/badge-door.ts';
import type { LastLiftEvents } from './mechanics/last-lift.ts';
import type { SwitchEvents, SwitchPiece } from './mechanics/power-switch.ts';
import type { ShelfEvents, ShelfPiece } from './mechanics/shelves.ts';

export interface PuzzleFigures {
  /** A row of symbols for each row of tiles. `plan.ts` says what they stand for. */
  readonly floorPlan: readonly string[];
  readonly startingEnergy: number;
}

export type PuzzleRules = Rules & PuzzleFigures;
export type PuzzleLevel = Level & DoorPiece & ShelfPiece & SwitchPiece;

export interface PuzzleState extends RoguelikeState {
  readonly rules: PuzzleRules;
  level: PuzzleLevel;
}

export type PuzzleEvents = RoguelikeEvents & LastLiftEvents & DoorEvents & ShelfEvents & SwitchEvents;
export type PuzzleEvent = EventName<PuzzleEvents>;

export function isPuzzleRules(rules: Rules): rules is PuzzleRules {
  return 'floorPlan' in rules;
}

export function isPuzzleState(state: RoguelikeState): state is PuzzleState {
  return isPuzzleRules(state.rules);
}

export function hasEscaped(state: Night): boolean {
  return state.player === state.level.exit && !isOutOfEnergy(state);
}
