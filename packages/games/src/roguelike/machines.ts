import type { Emit } from '@out-of-order/engine';
import { chase } from './chase.ts';
import { distance, moveTowards, neighbour } from './grid.ts';
import type { EnemyKind } from './rules.ts';
import type { Enemy, RoguelikeEvent, RoguelikeState } from './state.ts';

/** One kind of enemy. */
interface Machine {
  /** Whether it would hurt a player who ended the turn on `tile`. */
  threatens(state: RoguelikeState, enemy: Enemy, tile: number): boolean;
  /** Its turn. It has already attacked, if it could. */
  act(state: RoguelikeState, enemy: Enemy, index: number, hasAttacked: boolean, emit: Emit<RoguelikeEvent>): void;
}

const chaser: Machine = {
  threatens: ({ rules }, enemy, tile) => distance(rules, enemy.tile, tile) === 1,
  act(state, enemy, index, hasAttacked, emit) {
    if (!hasAttacked) emit(chase(state, enemy), index, enemy.tile);
  },
};

/** Chases like the rest, and leaves a puddle on each tile that it leaves. */
const cooler: Machine = {
  threatens: chaser.threatens,
  act(state, enemy, index, hasAttacked, emit) {
    const { level } = state;
    const from = enemy.tile;
    chaser.act(state, enemy, index, hasAttacked, emit);
    if (enemy.tile === from || from === level.exit || level.puddles.includes(from)) return;
    level.puddles = [...level.puddles, from];
    emit('puddle-left', index, from);
  },
};

/** Stands in a cabinet's place. It fires down the line that it shows, then turns towards the player. */
const copier: Machine = {
  threatens: (state, enemy, tile) => lineOfFire(state, enemy).includes(tile),
  act(state, enemy, index, _hasAttacked, emit) {
    emit('copier-fired', index, enemy.aim);
    enemy.aim = moveTowards(state.rules, enemy.tile, state.player);
  },
};

export const MACHINES: Readonly<Record<EnemyKind, Machine>> = { vacuum: chaser, shredder: chaser, cooler, copier };

/** Only a wall stops the paper. */
export function lineOfFire({ rules, level }: RoguelikeState, { tile, aim }: Pick<Enemy, 'tile' | 'aim'>): number[] {
  const line: number[] = [];
  for (let next = neighbour(rules, tile, aim); level.walls[next] === 0; next = neighbour(rules, next, aim))
    line.push(next);
  return line;
}
