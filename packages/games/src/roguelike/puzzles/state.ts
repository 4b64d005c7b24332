// A puzzle is a night of one floor, which is drawn as text and leaves nothing to luck.
import type { EventName } from '@out-of-order/engine';
import type { Level, RoguelikeEvents, RoguelikeState, Rules } from '../arcade.ts';
import { canVend } from '../mechanics/vending.ts';
import { isOutOfEnergy, isTaken, type Night } from '../night.ts';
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

/** What the snacks and the vending machine still hold. */
export function energyToBeHad({ rules, level }: PuzzleState): number {
  const payout = level.vending && canVend(level, level.vending.tile) ? level.vending.gain : 0;
  return level.snacks.reduce((sum, { kind }, bit) => sum + (isTaken(level, bit) ? 0 : rules.snacks.gain[kind]), payout);
}
