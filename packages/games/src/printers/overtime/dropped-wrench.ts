import type { Emit } from '@out-of-order/engine';
import { fits } from '../floor.ts';
import { touches } from '../repairs.ts';
import type { PrintersEvent, PrintersState } from '../state.ts';
import type { Colleague, Overtime } from './state.ts';

const STRIDES = 8;

/** It skids along the cart's way, for as long as the floor is free. */
export function dropWrench(
  { player, floor, rules }: PrintersState,
  overtime: Overtime,
  cart: Colleague,
  emit: Emit<PrintersEvent>,
): void {
  const wrench = overtime.droppedWrench;
  const stride = (overtime.rules.cart.throwsWrench / STRIDES) | 0;
  const dx = Math.sign(cart.velocityX) * stride;
  const dz = Math.sign(cart.velocityZ) * stride;
  player.hasWrench = false;
  wrench.isThere = true;
  wrench.x = player.x;
  wrench.z = player.z;
  for (let left = STRIDES; left > 0 && fits(floor, wrench.x + dx, wrench.z + dz, rules.bodyRadius); left--) {
    wrench.x += dx;
    wrench.z += dz;
  }
  emit('wrench-dropped');
}

export function recoverWrench({ player, rules }: PrintersState, overtime: Overtime, emit: Emit<PrintersEvent>): void {
  const wrench = overtime.droppedWrench;
  if (!wrench.isThere || player.hasWrench || overtime.heldFor > 0 || !touches(player, wrench, rules)) return;
  wrench.isThere = false;
  player.hasWrench = true;
  emit('wrench-recovered');
}
