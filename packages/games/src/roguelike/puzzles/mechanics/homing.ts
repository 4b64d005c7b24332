// In a puzzle a chaser never swerves. It steps towards the player, up or down if it can and otherwise sideways, and
// waits when both are blocked.
import { columnOf, DOWN, LEFT, neighbour, RIGHT, rowOf, UP } from '../../grid.ts';
import type { Mechanic } from '../../mechanic.ts';
import { chasers, chasing, shredder, vacuum } from '../../mechanics/chasers.ts';
import { cooler, leaking } from '../../mechanics/cooler.ts';
import { type Night, obstacleAt } from '../../night.ts';

const homingIn: typeof chasing = {
  threatens: chasing.threatens,
  mayStepTo: (state, { tile }) => [homingStep(state, tile)],
  act(state, enemy, index, hasAttacked, emit) {
    if (hasAttacked) return;
    const from = enemy.tile;
    enemy.tile = homingStep(state, from);
    emit(enemy.tile === from ? 'enemy-stayed' : 'enemy-moved', index, enemy.tile);
  },
};

/** The rule has a name of its own, so that the client can show it. */
export const homing: Mechanic = { name: 'homing', needs: [chasers.name] };

// These keep their names, and with them their looks, sounds and damage.
export const homingVacuum: typeof vacuum = { ...vacuum, machine: homingIn };
export const homingShredder: typeof shredder = { ...shredder, machine: homingIn };
export const homingCooler: typeof cooler = { ...cooler, machine: leaking(homingIn) };

/** Where a chaser on a tile steps to. That is the same tile if it must wait. */
export function homingStep({ rules, level, player }: Night, from: number): number {
  const down = rowOf(rules, player) - rowOf(rules, from);
  const right = columnOf(rules, player) - columnOf(rules, from);
  const upOrDown = neighbour(rules, from, down < 0 ? UP : DOWN);
  if (down !== 0 && !obstacleAt(level, upOrDown)) return upOrDown;
  const sideways = neighbour(rules, from, right < 0 ? LEFT : RIGHT);
  return right !== 0 && !obstacleAt(level, sideways) ? sideways : from;
}
