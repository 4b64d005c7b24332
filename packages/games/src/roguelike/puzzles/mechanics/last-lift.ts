// A puzzle ends at the lift. It also ends when the player is left with no move, since no later turn could free them.
import type { Mechanic } from '../../mechanic.ts';

export interface LastLiftEvents {
  'lift-taken': [energyLeft: number];
  cornered: [];
}

export const lastLift: Mechanic<unknown, unknown, LastLiftEvents> = {
  name: 'last-lift',

  leave: ({ energy }, emit) => emit('lift-taken', energy),

  release(state, emit) {
    state.energy = 0;
    emit('cornered');
  },
};
