import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { type Floor, isInside, type Point, TILE } from '@out-of-order/games/printers';
import { lerp, PI, type Vec3 } from '../../../stage/maths.ts';
import { turnOf } from '../camera.ts';

/** People are drawn about as wide as what they collide with, so that a near miss looks like one. */
export const PERSON_SIZE = 0.95;

/** Fixtures show their front to the camera. Where two ways would do, one beside a left wall turns its back to that. */
export function facingOf(floor: Floor, { x, z }: Readonly<Point>, cameraYaw: number): number {
  const turn = turnOf(cameraYaw);
  return lerp(isInside(floor, x - TILE, z) ? 0 : PI / 2, turn > 0 ? PI / 2 : 0, Math.abs(turn));
}

/** The place in the scene that is `height` tiles above a point of the floor. */
export function over({ x, z }: Readonly<Point>, height: number): Vec3 {
  return [x / TILE, height, z / TILE];
}

/** Follows a body between two steps, in tiles. */
export class Track {
  x = 0;
  z = 0;
  /** Tiles a second. */
  velocityX = 0;
  velocityZ = 0;
  readonly #body: () => Readonly<Point>;
  #fromX = 0;
  #fromZ = 0;

  constructor(body: () => Readonly<Point>) {
    this.#body = body;
    this.remember();
    this.update(1);
  }

  remember(): void {
    ({ x: this.#fromX, z: this.#fromZ } = this.#body());
  }

  update(blend: number): void {
    const { x, z } = this.#body();
    // Nobody walks a tile in a step, so the body has been put there, and is not drawn on the way.
    if (Math.hypot(x - this.#fromX, z - this.#fromZ) > TILE) this.remember();
    this.x = lerp(this.#fromX, x, blend) / TILE;
    this.z = lerp(this.#fromZ, z, blend) / TILE;
    this.velocityX = ((x - this.#fromX) * STEPS_PER_SECOND) / TILE;
    this.velocityZ = ((z - this.#fromZ) * STEPS_PER_SECOND) / TILE;
  }
}
