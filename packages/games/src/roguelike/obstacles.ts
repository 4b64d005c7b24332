import { MOVES, NOWHERE, neighbour } from './grid.ts';
import type { Enemy, Level, RoguelikeState } from './state.ts';

export type Obstacle = 'edge' | 'wall' | 'enemy';

/** What keeps the player, or an enemy, off a tile. */
export function obstacleAt({ walls, enemies }: Level, tile: number): Obstacle | undefined {
  if (tile === NOWHERE) return 'edge';
  if (walls[tile] === 1) return 'wall';
  for (const enemy of enemies) if (enemy.tile === tile) return 'enemy';
  return undefined;
}

export function enemyAt({ enemies }: Level, tile: number): Enemy | undefined {
  return enemies.find((enemy) => enemy.tile === tile);
}

/** The plain steps that are open from a tile: the player's, unless another is given. */
export function openMoves({ rules, level, player }: RoguelikeState, from = player): number[] {
  return MOVES.filter((move) => !obstacleAt(level, neighbour(rules, from, move)));
}
