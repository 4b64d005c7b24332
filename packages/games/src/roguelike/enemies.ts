import type { Emit } from '@out-of-order/engine';
import { MACHINES } from './machines.ts';
import { PERKS } from './overtime/perks.ts';
import type { Enemy, RoguelikeEvent, RoguelikeState } from './state.ts';
import { isSpent } from './state.ts';

/** What this enemy would take from a player who ended the turn on `tile`. */
function damageFrom(state: RoguelikeState, enemy: Enemy, tile: number): number {
  if (enemy.stunnedFor > 0 || !MACHINES[enemy.kind].threatens(state, enemy, tile)) return 0;
  return state.perks.reduce(
    (damage, perk) => PERKS[perk].soften?.(state, tile, damage) ?? damage,
    state.rules.enemies.damage[enemy.kind],
  );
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
    }
    if (enemy.stunnedFor > 0) enemy.stunnedFor--;
    else MACHINES[enemy.kind].act(state, enemy, index, damage > 0, emit);
    if (damage > 0) for (const perk of state.perks) PERKS[perk].afterHit?.(state, enemy, emit);
    index++;
  }
}
