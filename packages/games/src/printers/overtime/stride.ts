import type { Emit } from '@out-of-order/engine';
import { isWithin } from '../floor.ts';
import { DASH, NONE } from '../inputs.ts';
import { playerSpeed, stepPlayer } from '../player.ts';
import type { PrintersEvent, PrintersState } from '../state.ts';
import { walksIntoColleague } from './colleagues/colleagues.ts';
import { isOnWetFloor } from './happenings/mopping.ts';
import type { Overtime } from './state.ts';

/** Each of these overrules those before it: walking, coffee, a wet floor, a dash, being held. */
export function stepStride(state: PrintersState, overtime: Overtime, input: number, emit: Emit<PrintersEvent>): void {
  const { player } = state;
  const { stride } = overtime;
  const { x, z } = player;
  stride.direction = input & ~DASH;
  stride.speed = playerSpeed(state);
  slide(state, overtime, emit);
  dash(overtime, input >= DASH, emit);
  if (overtime.heldFor > 0) {
    overtime.heldFor--;
    stride.direction = NONE;
  }
  stepPlayer(state, stride.direction, stride.speed, emit);
  if (walksIntoColleague(state, overtime, x, z)) {
    player.x = x;
    player.z = z;
  }
  if (stride.direction !== NONE) overtime.facing = stride.direction;
  // Against a wall, or as good as stopped by one, the player can steer again.
  if (overtime.isSliding && isWithin(player, x, z, stride.speed >> 2)) overtime.isSliding = false;
}

function slide({ player }: PrintersState, overtime: Overtime, emit: Emit<PrintersEvent>): void {
  const { stride, rules } = overtime;
  const isWet = isOnWetFloor(overtime, player);
  if (isWet && !overtime.isOnWetFloor) emit('slipped');
  if (isWet && overtime.isSliding) stride.direction = overtime.facing;
  overtime.isOnWetFloor = isWet;
  overtime.isSliding = isWet && stride.direction !== NONE;
  if (overtime.isSliding) stride.speed = rules.happenings.slidingSpeed;
}

function dash(overtime: Overtime, isAskedFor: boolean, emit: Emit<PrintersEvent>): void {
  const { stride, rules } = overtime;
  if (overtime.dashReadyIn > 0 && --overtime.dashReadyIn === 0) emit('dash-ready');
  if (isAskedFor && overtime.dashReadyIn === 0 && overtime.heldFor === 0) {
    overtime.dashingFor = rules.dash.lasts;
    overtime.dashReadyIn = rules.dash.cooldown;
    emit('dashed');
  }
  if (overtime.dashingFor === 0) return;
  overtime.dashingFor--;
  stride.speed = rules.dash.speed;
  if (stride.direction === NONE) stride.direction = overtime.facing;
}
