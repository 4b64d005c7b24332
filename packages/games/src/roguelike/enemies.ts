import { type Emit, randomItem } from '@out-of-order/engine';
import { distance, MOVES, NOWHERE, neighbour } from './grid.ts';
import { obstacleAt, openMoves } from './obstacles.ts';
import { type Enemy, isSpent, type RoguelikeEvent, type RoguelikeState } from './state.ts';

/** What this enemy would take from a player who ended the turn on `tile`. */
function damageFrom({ rules }: RoguelikeState, enemy: Enemy, tile: number): number {
  return distance(rules, enemy.tile, tile) === 1 ? rules.enemies.damage[enemy.kind] : 0;
}

/** What ending the turn on `tile` would cost. The exit ends the level before any enemy acts. */
export function damageAt(state: RoguelikeState, tile: number): number {
  const { exit, enemies } = state.level;
  return tile === exit ? 0 : enemies.reduce((total, enemy) => total + damageFrom(state, enemy, tile), 0);
}

export function enemiesAct(state: RoguelikeState, emit: Emit<RoguelikeEvent>): void {
  let index = 0;
  for (const enemy of state.level.enemies) {
    const damage = damageFrom(state, enemy, state.player);
    if (damage > 0) {
      state.energy -= damage;
      emit('enemy-attacked', index, damage);
      if (isSpent(state)) return;
    } else {
      const outcome = chase(state, enemy);
      emit(outcome, index, enemy.tile);
    }
    index++;
  }
}

function chase(state: RoguelikeState, enemy: Enemy): 'enemy-moved' | 'enemy-sidestepped' | 'enemy-stayed' {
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
