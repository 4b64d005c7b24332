import type { Floor } from '../floor.ts';
import { centreX, centreZ, entersTile, fits, tileAt } from '../floor.ts';
import type { Intern, PrintersState } from '../state.ts';

/** For each tile, the next one on a shortest walk to some place. */
export type Way = Int16Array;

export function findWay({ columns, rows, freeTiles }: Floor, goal: number): Way {
  const next = new Int16Array(columns * rows).fill(goal);
  const isUnreached = new Uint8Array(columns * rows);
  for (const tile of freeTiles) isUnreached[tile] = Number(tile !== goal);
  const frontier = [goal];
  const reach = (tile: number, from: number): void => {
    if (isUnreached[tile] !== 1) return;
    isUnreached[tile] = 0;
    next[tile] = from;
    frontier.push(tile);
  };
  for (const tile of frontier) {
    if (tile % columns > 0) reach(tile - 1, tile);
    if (tile % columns < columns - 1) reach(tile + 1, tile);
    reach(tile - columns, tile);
    reach(tile + columns, tile);
  }
  return next;
}

export function follow(state: PrintersState, body: Intern, way: Way, speed: number): void {
  const { floor } = state;
  const next = way[tileAt(floor, body)] ?? 0;
  headFor(state, body, centreX(floor, next), centreZ(floor, next), speed);
}

/** Sets a body's velocity towards a point, less any part of it that a fixture would stop. */
export function headFor({ floor, rules }: PrintersState, body: Intern, x: number, z: number, speed: number): void {
  const radius = rules.bodyRadius;
  const dx = x - body.x;
  const dz = z - body.z;
  const acrossX = Math.abs(dx);
  const acrossZ = Math.abs(dz);
  // Within 12% of the true length, with no square root.
  const length = Math.max(acrossX, acrossZ, speed) + (Math.min(acrossX, acrossZ) >> 1);
  const velocityX = ((dx * speed) / length) | 0;
  const velocityZ = ((dz * speed) / length) | 0;
  const stopsX = entersTile(body.x, velocityX, radius) && !fits(floor, body.x + velocityX, body.z, radius);
  const stopsZ = entersTile(body.z, velocityZ, radius) && !fits(floor, body.x, body.z + velocityZ, radius);
  body.velocityX = stopsX ? 0 : velocityX;
  body.velocityZ = stopsZ ? 0 : velocityZ;
}
