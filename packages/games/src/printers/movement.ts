// How bodies cross the floor: players slide along what they meet, and everybody else bounces off it or finds a way.
import { centreX, centreZ, entersTile, type Floor, fits, type Point, restAgainst, TILE, tileAt } from './floor.ts';
import { along, type Heading } from './inputs.ts';
import type { Office, OfficeRules } from './office.ts';

/** No player may move further than this in a step. It is twice as far as a dash goes. */
export const LONGEST_STRIDE = TILE >> 1;

/** Anybody who is not a player. */
export interface Walker extends Point {
  /** Somebody who is marked is only a harmless mark on the floor. */
  status: 'away' | 'marked' | 'running';
  /** Steps until the next status or, when running, the next change of mind. */
  timer: number;
  velocityX: number;
  velocityZ: number;
}

export function isOnFreeFloor({ floor, rules }: Office, { x, z }: Readonly<Point>): boolean {
  return Number.isInteger(x) && Number.isInteger(z) && fits(floor, x, z, rules.bodyRadius);
}

/** Moves a body one step, sliding along what it meets and slipping round corners that it only clips. */
export function walk(body: Point, heading: Heading, speed: number, floor: Floor, rules: OfficeRules): void {
  const radius = rules.bodyRadius;
  const dx = along(heading.x, speed);
  const dz = along(heading.z, speed);
  const { x, z } = body;
  advance(body, dx, dz, floor, radius);
  const isStuck = body.x === x && body.z === z;
  const isAlongGrid = (dx === 0) !== (dz === 0);
  if (!isStuck || !isAlongGrid) return;

  // Look to both sides, nearest first, for a place from which the same move is free.
  const sideX = Math.abs(dz);
  const sideZ = Math.abs(dx);
  for (let strides = 1; strides * speed <= rules.player.cornerSlip; strides++) {
    for (let side = -1; side <= 1; side += 2) {
      const asideX = x + side * strides * sideX;
      const asideZ = z + side * strides * sideZ;
      if (fits(floor, asideX, asideZ, radius) && fits(floor, asideX + dx, asideZ + dz, radius)) {
        advance(body, side < 0 ? 0 - sideX : sideX, side < 0 ? 0 - sideZ : sideZ, floor, radius);
        return;
      }
    }
  }
}

/** One axis at a time, so that a blocked one does not hold back the other. */
export function advance(body: Point, dx: number, dz: number, floor: Floor, radius: number): void {
  const { x, z } = body;
  body.x = entersTile(x, dx, radius) && !fits(floor, x + dx, z, radius) ? restAgainst(x, dx, radius) : x + dx;
  body.z = entersTile(z, dz, radius) && !fits(floor, body.x, z + dz, radius) ? restAgainst(z, dz, radius) : z + dz;
}

/** Moves a walker one step at their velocity, and says whether they bounced. */
export function coast(floor: Floor, radius: number, walker: Walker): boolean {
  const { x, z, velocityX, velocityZ } = walker;
  if (entersTile(x, velocityX, radius) || entersTile(z, velocityZ, radius)) return moveOrBounce(floor, radius, walker);
  walker.x = x + velocityX;
  walker.z = z + velocityZ;
  return false;
}

/** Few steps reach a new tile. With these apart, `coast` is small enough for the compiler to inline. */
function moveOrBounce(floor: Floor, radius: number, walker: Walker): boolean {
  const { x, z, velocityX, velocityZ } = walker;
  const bouncesX = entersTile(x, velocityX, radius) && !fits(floor, x + velocityX, z, radius);
  if (bouncesX) walker.velocityX = 0 - velocityX;
  else walker.x = x + velocityX;
  const bouncesZ = entersTile(z, velocityZ, radius) && !fits(floor, walker.x, z + velocityZ, radius);
  if (bouncesZ) walker.velocityZ = 0 - velocityZ;
  else walker.z = z + velocityZ;
  return bouncesX || bouncesZ;
}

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

/** False on a tile that is cut off from the way's goal, such as one on an island. */
export function leadsOn({ columns }: Floor, way: Way, tile: number): boolean {
  const next = way[tile] ?? tile;
  return (
    Math.abs((next % columns) - (tile % columns)) + Math.abs(((next / columns) | 0) - ((tile / columns) | 0)) === 1
  );
}

export function follow(state: Office, body: Walker, way: Way, speed: number): void {
  const { floor } = state;
  const next = way[tileAt(floor, body)] ?? 0;
  headFor(state, body, centreX(floor, next), centreZ(floor, next), speed);
}

/** Sets a body's velocity towards a point, less any part of it that a fixture would stop. */
export function headFor({ floor, rules }: Office, body: Walker, x: number, z: number, speed: number): void {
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
