import { entersTile, type Floor, fits, type Point, restAgainst } from './floor.ts';
import { along, type Heading } from './inputs.ts';
import type { Rules } from './rules.ts';

/** Moves a body one step, sliding along what it meets and slipping round corners that it only clips. */
export function walk(body: Point, heading: Heading, speed: number, floor: Floor, rules: Rules): void {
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
function advance(body: Point, dx: number, dz: number, floor: Floor, radius: number): void {
  const { x, z } = body;
  body.x = entersTile(x, dx, radius) && !fits(floor, x + dx, z, radius) ? restAgainst(x, dx, radius) : x + dx;
  body.z = entersTile(z, dz, radius) && !fits(floor, body.x, z + dz, radius) ? restAgainst(z, dz, radius) : z + dz;
}
