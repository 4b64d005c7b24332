import type { RandomStream } from '@out-of-order/engine';
import type { PerkName } from './overtime/rules.ts';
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
  /** For these two, the subject is the perk's place in the rules' list. */
  | 'perk-taken'
  | 'perk-used'
  | 'offer-declined'
  /** For these five, the subject is the enemy. The amount is a tile, the turns lost, or the way that it fired. */
  | 'enemy-displaced'
  | 'enemy-woken'
  | 'puddle-left'
  | 'enemy-stunned'
  | 'copier-fired'
  /** The subject is the tile, and the amount the energy lost. */
  | 'puddle-splashed'
  /** The amount is the energy gained. */
  | 'machine-vended'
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
  /** Turns that it will sit out. */
  stunnedFor: number;
  /** The way that a copier will fire. */
  aim: number;
}

export function createEnemy(kind: EnemyKind, tile: number, { stunnedFor = 0, aim = 0 } = {}): Enemy {
  return { kind, tile, stunnedFor, aim };
}

/** Everything that is left behind at the exit. */
export interface Level {
  readonly number: number;
  /** 1 for each tile that is a wall. */
  readonly walls: Uint8Array;
  readonly start: number;
  readonly exit: number;
  readonly snacks: readonly Snack[];
  /** These two lists are replaced, never changed, so that imagined states can share them. */
  enemies: readonly Enemy[];
  puddles: readonly number[];
  readonly vending: { readonly tile: number; readonly gain: number; readonly docks: readonly number[] } | undefined;
  readonly sidestepStream: RandomStream;
  /** A bit for each snack that has been taken. The largest level has fewer than 29. */
  taken: number;
  furthestColumn: number;
  movesMade: number;
  movesThisTurn: number;
  lastMove: number;
}

export interface RoguelikeState {
  readonly rules: Rules;
  readonly seed: number;
  level: Level;
  /** The player's tile. */
  player: number;
  energy: number;
  movesLeft: number;
  /** In the rules' order. */
  perks: readonly PerkName[];
  /** While it holds any, the only inputs are choices. */
  offer: readonly PerkName[];
}

export function isTaken({ taken }: Pick<Level, 'taken'>, snackIndex: number): boolean {
  return (taken & (1 << snackIndex)) !== 0;
}

export function isSpent(state: RoguelikeState): boolean {
  return state.energy <= 0;
}
