import type { Emit } from '@out-of-order/engine';
import { headingOf, NONE } from './inputs.ts';
import { walksIntoIntern } from './interns.ts';
import type { PrintersEvent, PrintersState } from './state.ts';
import { walk } from './walk.ts';

export function playerSpeed({ player, rules, overtime }: PrintersState): number {
  if (player.slowedFor > 0) return rules.player.slowedSpeed;
  return overtime && overtime.boostedFor > 0 ? overtime.rules.coffee.speed : rules.player.speed;
}

export function stepPlayer(state: PrintersState, input: number, speed: number, emit: Emit<PrintersEvent>): void {
  const { player } = state;
  if (player.slowedFor > 0) player.slowedFor--;
  const heading = headingOf(input);
  if (input === NONE || !heading) return;

  const { x, z } = player;
  walk(player, heading, speed, state.floor, state.rules);
  if (walksIntoIntern(state, emit)) {
    player.x = x;
    player.z = z;
  }
}
