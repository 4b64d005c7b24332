// A player's burst of speed, which then has to cool down.
import { NONE } from '../inputs.ts';
import type { Mechanic } from '../mechanic.ts';

/** The input that asks for a dash. It is added to a direction. */
export const DASH = 16;

export interface DashFigures {
  readonly dash: { readonly speed: number; readonly lasts: number; readonly cooldown: number };
}

export interface DashEvents {
  dashed: [seat: number];
  'dash-ready': [seat: number];
}

export const dash: Mechanic<DashFigures, unknown, DashEvents> = {
  name: 'dash',
  inputBits: DASH,

  steer({ rules }, player, input, emit) {
    if (player.dashReadyIn > 0 && --player.dashReadyIn === 0) emit('dash-ready', player.seat);
    if (input & DASH && player.dashReadyIn === 0 && player.heldFor === 0) {
      player.dashingFor = rules.dash.lasts;
      player.dashReadyIn = rules.dash.cooldown;
      emit('dashed', player.seat);
    }
    if (player.dashingFor === 0) return;
    player.dashingFor--;
    player.stride.speed = rules.dash.speed;
    if (player.stride.direction === NONE) player.stride.direction = player.facing;
  },

  advice: {
    burst: ({ rules }, player) => (player.dashReadyIn === 0 ? { input: DASH, ...rules.dash } : undefined),
  },
};
