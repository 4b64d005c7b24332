import type { RandomStream } from '@out-of-order/engine';
import type { EnemyKind, Rules, SnackKind } from './rules.ts';

export type RoguelikeEvent =
  /** The subject is the move, and the amount the tile reached. */
  | 'player-moved'
  /** The subject is the snack's index, and the amount the energy gained. */
  | 'snack-taken'
  /** The subject is the enemy's index, and the amount the energy taken. */
  | 'enemy-attacked'
  /** For these three, the subject is the enemy's index, and the amount its tile. */
  | 'enemy-moved'
  | 'enemy-sidestepped'
  | 'enemy-stayed'
  | 'turn-passed'
  /** The subject is the new level's number. */
  | 'level-reached'
  | 'energy-ran-out'
  /** These three answer a move that is not played. The subject is the move. */
  | 'blocked-by-edge'
  | 'blocked-by-wall'
  | 'blocked-by-enemy';

export interface Snack {
  readonly kind: SnackKind;
  readonly tile: number;
}

export interface Enemy {
  readonly kind: EnemyKind;
  tile: number;
}

/** Everything that is left behind at the exit. */
export interface Level {
  readonly number: number;
  /** 1 for each tile that is a wall. */
  readonly walls: Uint8Array;
  readonly start: number;
  readonly exit: number;
  readonly snacks: readonly Snack[];
  readonly enemies: readonly Enemy[];
  readonly sidestepStream: RandomStream;
  /** A bit for each snack that has been taken. The largest level has fewer than 31. */
  taken: number;
  furthestColumn: number;
  movesMade: number;
}

export interface RoguelikeState {
  readonly rules: Rules;
  readonly seed: number;
  level: Level;
  /** The player's tile. */
  player: number;
  energy: number;
  movesLeft: number;
}

export function isTaken({ taken }: Pick<Level, 'taken'>, snackIndex: number): boolean {
  return (taken & (1 << snackIndex)) !== 0;
}

export function isSpent(state: RoguelikeState): boolean {
  return state.energy <= 0;
}
