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

/** Each step takes this share off what is left of a correction, but no more than a brisk walk would. */
const EASING = { share: 0.16, most: TILE / 9 } as const;
/** A larger correction is not worth hiding. */
const FARTHEST_EASED = 3 * TILE;

/**
 * Follows a body between two steps, in tiles. A body that has moved without a step was guessed wrongly, and has been
 * corrected. It is drawn on from where it was, and eased to where it is.
 */
export class Track {
  x = 0;
  z = 0;
  /** Tiles a second. */
  velocityX = 0;
  velocityZ = 0;
  readonly #body: () => Readonly<Point>;
  readonly #from = { x: 0, z: 0 };
  /** Where the body was when it was last drawn, unless a step has been played since. */
  readonly #drawn = { x: 0, z: 0, isCurrent: false };
  /** How far from the body it is drawn, and how much of that is left by the end of this step. */
  readonly #offset = { x: 0, z: 0, kept: 1 };

  constructor(body: () => Readonly<Point>) {
    this.#body = body;
    this.remember();
    this.update(1);
  }

  remember(): void {
    const offset = this.#offset;
    this.#finishEasing();
    this.#absorbCorrection();
    offset.kept = 1 - Math.min(EASING.share, EASING.most / Math.hypot(offset.x, offset.z));
    ({ x: this.#from.x, z: this.#from.z } = this.#body());
  }

  update(blend: number): void {
    const { x, z } = this.#body();
    const [from, offset] = [this.#from, this.#offset];
    this.#absorbCorrection();
    // Nobody walks a tile in a step, so the body has been put there, and is not drawn on the way.
    if (Math.hypot(x - from.x, z - from.z) > TILE) this.#putAt(x, z);
    const left = lerp(1, offset.kept, blend);
    this.x = (lerp(from.x, x, blend) + offset.x * left) / TILE;
    this.z = (lerp(from.z, z, blend) + offset.z * left) / TILE;
    this.velocityX = ((x - from.x) * STEPS_PER_SECOND) / TILE;
    this.velocityZ = ((z - from.z) * STEPS_PER_SECOND) / TILE;
    Object.assign(this.#drawn, { x, z, isCurrent: true });
  }

  #absorbCorrection(): void {
    const [drawn, from, offset] = [this.#drawn, this.#from, this.#offset];
    if (!drawn.isCurrent) return;
    drawn.isCurrent = false;
    const { x, z } = this.#body();
    if (x === drawn.x && z === drawn.z) return;
    // Or this step's share would be taken off the new correction all at once.
    this.#finishEasing();
    from.x += x - drawn.x;
    from.z += z - drawn.z;
    offset.x -= x - drawn.x;
    offset.z -= z - drawn.z;
    if (Math.hypot(offset.x, offset.z) > FARTHEST_EASED) this.#putAt(x, z);
  }

  #finishEasing(): void {
    const offset = this.#offset;
    offset.x *= offset.kept;
    offset.z *= offset.kept;
    offset.kept = 1;
  }

  #putAt(x: number, z: number): void {
    Object.assign(this.#from, { x, z });
    Object.assign(this.#offset, { x: 0, z: 0 });
  }
}
