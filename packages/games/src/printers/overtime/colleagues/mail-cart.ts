import { randomBelow } from '@out-of-order/engine';
import { centreX, centreZ, fits, isWithin, TILE, tileAt } from '../../floor.ts';
import type { PrintersState } from '../../state.ts';
import { dropWrench } from '../dropped-wrench.ts';
import type { Colleague } from '../state.ts';
import type { Behaviour } from './behaviour.ts';

/** A shorter lane is not worth a charge. */
const SHORTEST_LANE = 7 * TILE;

/** Marks the row or column that the player is in, then charges down it. */
export const mailCart: Behaviour = {
  plan(state, { rules, colleagueStream }, cart) {
    const { floor, player } = state;
    const way = randomBelow(colleagueStream, 4);
    const dx = way === 0 ? 1 : way === 1 ? -1 : 0;
    const dz = way === 2 ? 1 : way === 3 ? -1 : 0;
    const tile = tileAt(floor, player);
    cart.x = centreX(floor, tile);
    cart.z = centreZ(floor, tile);
    while (fits(floor, cart.x - dx * TILE, cart.z - dz * TILE, state.rules.bodyRadius)) {
      cart.x -= dx * TILE;
      cart.z -= dz * TILE;
    }
    cart.velocityX = dx * rules.cart.speed;
    cart.velocityZ = dz * rules.cart.speed;
    cart.isKeen = true;
    return laneLength(state, cart) >= SHORTEST_LANE && !isWithin(player, cart.x, cart.z, state.rules.interns.clearance);
  },

  act(state, _overtime, cart, emit) {
    const { interns, floor, rules } = state;
    for (const intern of interns) {
      if (intern.status !== 'running' || !isWithin(intern, cart.x, cart.z, 2 * rules.bodyRadius)) continue;
      intern.status = 'away';
      intern.timer = 3 * rules.interns.awayFor;
      emit('intern-flattened', interns.indexOf(intern));
    }
    return fits(floor, cart.x + cart.velocityX, cart.z + cart.velocityZ, rules.bodyRadius);
  },

  meet(state, overtime, cart, emit) {
    overtime.heldFor = overtime.rules.cart.stunsFor;
    overtime.dashingFor = 0;
    emit('cart-hit', overtime.colleagues.indexOf(cart));
    if (state.player.hasWrench) dropWrench(state, overtime, cart, emit);
    return false;
  },
};

/** From the cart to the middle of the last free tile ahead of it. */
export function laneLength({ floor, rules }: PrintersState, { x, z, velocityX, velocityZ }: Colleague): number {
  let length = TILE;
  while (fits(floor, x + Math.sign(velocityX) * length, z + Math.sign(velocityZ) * length, rules.bodyRadius))
    length += TILE;
  return length - TILE;
}
