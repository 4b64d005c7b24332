// A wrench that is knocked out of a player's hand lies on the floor until somebody picks it up.
import type { EmitOf } from '@out-of-order/engine';
import { fits, type Point } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { isOnFreeFloor, type Walker } from '../movement.ts';
import { itemOf, type Office, type Player, sleep, touches, wake } from '../office.ts';

export interface DroppedWrench extends Point {
  isThere: boolean;
}

export interface DroppedWrenchPiece {
  /** By the seat that dropped it. A player's second takes the place of their first. */
  readonly droppedWrenches: readonly DroppedWrench[];
}

export interface DroppedWrenchEvents {
  'wrench-dropped': [seat: number];
  'wrench-recovered': [seat: number];
}

/** A wrench skids `throwsWrench` in `skids` equal parts, and stops before the first that is blocked. */
export interface Throw {
  readonly throwsWrench: number;
  readonly skids: number;
}

export const droppedWrenches: Mechanic<unknown, DroppedWrenchPiece, DroppedWrenchEvents> = {
  name: 'dropped-wrenches',
  start: ({ players }) => ({ droppedWrenches: players.map(() => ({ x: 0, z: 0, isThere: false })) }),

  step(state, emit) {
    let isAnyThere = false;
    for (let index = 0; index < state.droppedWrenches.length; index++) {
      const wrench = state.droppedWrenches[index] as DroppedWrench;
      if (wrench.isThere) pickUp(state, wrench, emit);
      isAnyThere ||= wrench.isThere;
    }
    if (!isAnyThere) sleep(state, droppedWrenches.name);
  },

  invariants: (state) => ({
    'a dropped wrench is on free floor': state.droppedWrenches.every(
      (wrench) => !wrench.isThere || isOnFreeFloor(state, wrench),
    ),
  }),

  advice: { wrenches: (state) => state.droppedWrenches.filter(({ isThere }) => isThere) },
};

/** The wrench goes the way that the walker was going. */
export function dropWrench(
  state: Office & DroppedWrenchPiece,
  player: Player,
  walker: Walker,
  { throwsWrench, skids }: Throw,
  emit: EmitOf<DroppedWrenchEvents>,
): void {
  const wrench = state.droppedWrenches[player.seat] as DroppedWrench;
  const skid = (throwsWrench / skids) | 0;
  const dx = (Math.sign(walker.velocityX) * skid) | 0;
  const dz = (Math.sign(walker.velocityZ) * skid) | 0;
  player.hasWrench = false;
  wrench.isThere = true;
  wrench.x = player.x;
  wrench.z = player.z;
  for (let left = skids; left > 0 && fits(state.floor, wrench.x + dx, wrench.z + dz, state.rules.bodyRadius); left--) {
    wrench.x += dx;
    wrench.z += dz;
  }
  wake(state, droppedWrenches.name);
  emit('wrench-dropped', player.seat);
}

function pickUp({ players, rules }: Office, wrench: DroppedWrench, emit: EmitOf<DroppedWrenchEvents>): void {
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player;
    if (itemOf(player) || player.heldFor > 0 || !touches(player, wrench, rules)) continue;
    wrench.isThere = false;
    player.hasWrench = true;
    emit('wrench-recovered', seat);
    return;
  }
}
