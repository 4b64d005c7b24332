import { randomItem } from '@out-of-order/engine';
import { distance, MOVES, NOWHERE, neighbour } from './grid.ts';
import { obstacleAt, openMoves } from './obstacles.ts';
import type { Enemy, RoguelikeState } from './state.ts';

export function chase(state: RoguelikeState, enemy: Enemy): 'enemy-moved' | 'enemy-sidestepped' | 'enemy-stayed' {
  const { rules, level } = state;
  const wanted = nearestToPlayer(state, enemy.tile);
  if (!obstacleAt(level, wanted)) {
    enemy.tile = wanted;
    return 'enemy-moved';
  }
  const open = openMoves(state, enemy.tile);
  if (open.length === 0) return 'enemy-stayed';
  enemy.tile = neighbour(rules, enemy.tile, randomItem(level.sidestepStream, open));
  return 'enemy-sidestepped';
}

/** Of equally near neighbours, the first that was checked. */
function nearestToPlayer({ rules, player }: RoguelikeState, from: number): number {
  let nearest = NOWHERE;
  for (const move of MOVES) {
    const tile = neighbour(rules, from, move);
    if (tile === NOWHERE) continue;
    if (nearest === NOWHERE || distance(rules, tile, player) < distance(rules, nearest, player)) nearest = tile;
  }
  return nearest;
}
