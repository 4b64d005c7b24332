// What every run of After Hours has, whatever its mechanics: a player with energy, on a level of walls and enemies.
import type { BaseRules, RandomStream } from '@out-of-order/engine';
import { MOVES, NOWHERE, neighbour, type Size } from './grid.ts';

export interface NightRules extends BaseRules, Size {
  /** By name, in the order in which they act. Each finds its figures beside these. */
  readonly mechanics: readonly string[];
  readonly movesPerTurn: number;
  readonly energyPerMove: number;
  /** The starting energy is the number of tiles divided by this. */
  readonly tilesPerEnergy: number;
  /** A level has this many fewer walls than its shorter side has tiles. */
  readonly wallsShortOfSide: number;
  /** Whether the walls are spaced so that one machine can shut off no part of the floor. */
  readonly wallsStandApart?: boolean;
  /** The score for each level reached. Crossing a level earns a share of it. */
  readonly scorePerLevel: number;
  readonly enemies: {
    /** None starts within this many moves of the player. */
    readonly clearance: number;
    /** Nor within this many of the exit. */
    readonly exitClearance?: number;
    /** By kind. */
    readonly damage: Readonly<Record<string, number>>;
  };
}

export interface NightEvents {
  'player-moved': [move: number, tile: number];
  'enemy-attacked': [enemy: number, energyLost: number];
  'turn-passed': [];
  'level-reached': [level: number];
  'energy-ran-out': [];
  /** These three answer a move that is not played. */
  'blocked-by-edge': [move: number];
  'blocked-by-wall': [move: number];
  'blocked-by-enemy': [move: number];
}

export interface Enemy<Kind extends string = string> {
  /** The name of the mechanic that drives it. */
  readonly kind: Kind;
  tile: number;
  /** Turns that it will sit out. */
  stunnedFor: number;
  /** The way that it will fire, if it is a kind that does. */
  aim: number;
}

/** Everything that is left behind at the exit. Each mechanic adds its own piece beside these fields. */
export interface Level {
  readonly number: number;
  /** 1 for each tile that is a wall. A mechanic that changes one does so with `setWall`. */
  walls: Uint8Array;
  readonly start: number;
  readonly exit: number;
  enemies: readonly Enemy[];
  sidestepStream: RandomStream;
  /** A bit for each thing that can be taken once, and has been. */
  taken: number;
  furthestColumn: number;
  movesMade: number;
  movesThisTurn: number;
  lastMove: number;
}

export interface Night<Figures = unknown, LevelPieces = unknown> {
  readonly rules: NightRules & Figures;
  readonly seed: number;
  level: Level & LevelPieces;
  /** The player's tile. */
  player: number;
  energy: number;
  movesLeft: number;
}

export type Obstacle = 'edge' | 'wall' | 'enemy';

export function createEnemy(kind: string, tile: number, { stunnedFor = 0, aim = 0 } = {}): Enemy {
  return { kind, tile, stunnedFor, aim };
}

export function startingEnergy({ rows, columns, tilesPerEnergy }: NightRules): number {
  return Math.floor((rows * columns) / tilesPerEnergy);
}

export function isOutOfEnergy(state: Night): boolean {
  return state.energy <= 0;
}

export function isTaken({ taken }: Pick<Level, 'taken'>, bit: number): boolean {
  return (taken & (1 << bit)) !== 0;
}

export function setWall(level: Level, tile: number, isWall: boolean): void {
  level.walls = level.walls.slice();
  level.walls[tile] = Number(isWall);
}

/** What keeps the player, or an enemy, off a tile. */
export function obstacleAt(level: Level, tile: number): Obstacle | undefined {
  if (tile === NOWHERE) return 'edge';
  if (level.walls[tile] === 1) return 'wall';
  return enemyAt(level, tile) && 'enemy';
}

export function enemyAt({ enemies }: Level, tile: number): Enemy | undefined {
  for (let index = 0; index < enemies.length; index++)
    if ((enemies[index] as Enemy).tile === tile) return enemies[index];
  return undefined;
}

/** The plain steps that are open from a tile: the player's, unless another is given. */
export function openMoves({ rules, level, player }: Night, from = player): number[] {
  return MOVES.filter((move) => !obstacleAt(level, neighbour(rules, from, move)));
}

/**
 * A state on which moves can be tried. Bots make millions, so it copies only the objects that a move changes in place.
 * That is why a mechanic replaces a list or an object in its piece, and never changes one.
 */
export function cloneForSearch<State extends Night>(state: State): State {
  const clone = { ...state };
  const { enemies, sidestepStream } = state.level;
  const level = { ...state.level };
  level.enemies = enemies.map(copyEnemy);
  level.sidestepStream = { key: sidestepStream.key, drawn: sidestepStream.drawn };
  clone.level = level;
  return clone;
}

function copyEnemy({ kind, tile, stunnedFor, aim }: Enemy): Enemy {
  return { kind, tile, stunnedFor, aim };
}
