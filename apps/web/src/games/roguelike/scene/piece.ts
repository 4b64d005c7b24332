import { Vector3 } from 'three';
import type { Vec3 } from '../../../stage/maths.ts';
import { clamp, jiggle, PI, sin } from '../../../stage/maths.ts';

export const CAMERA_YAW = PI / 9;
/** High, so that little is hidden behind anything. */
export const CAMERA_PITCH = 0.88;
/** The machines answer this long after the player's move, so that cause and effect can be told apart. */
export const MACHINE_DELAY = 0.12;
/** A machine is seen to close in before it is kicked away. */
export const KICK_DELAY = 0.36;
export const THROW_SECONDS = 0.34;

const HOP_SECONDS = 0.14;
const LUNGE_SECONDS = 0.24;

/** Where something is drawn. It sets off for each new tile from wherever it is, so no animation ever waits for another. */
export class Piece {
  readonly position = new Vector3();
  /** How far through a hop or a lunge it is, up to 1 at the peak and back to 0. */
  leap = 0;
  thrust = 0;
  readonly #from = new Vector3();
  readonly #to = new Vector3();
  readonly #lunge = new Vector3();
  #hopSeconds = HOP_SECONDS;
  #sinceHop = Infinity;
  #sinceLunge = Infinity;

  constructor(at: Vec3) {
    this.place(at);
  }

  /** The squash of a landing. */
  get wobble(): number {
    const sinceLanding = this.#sinceHop - this.#hopSeconds;
    return sinceLanding < 0 ? this.leap * 0.12 : -jiggle(sinceLanding) * 0.16;
  }

  place(at: Vec3): void {
    for (const point of [this.position, this.#from, this.#to]) point.set(...at);
    this.#sinceHop = Infinity;
  }

  hopTo(at: Vec3, delay = 0, seconds = HOP_SECONDS): void {
    this.#hopSeconds = seconds;
    this.#from.copy(this.position).setY(0);
    this.#to.set(...at);
    this.#sinceHop = -delay;
  }

  isBoundFor([x, , z]: Vec3): boolean {
    return this.#to.x === x && this.#to.z === z;
  }

  /** Darts this far, and comes back. */
  lunge(dx: number, dz: number, delay = 0): void {
    this.#lunge.set(dx, 0, dz);
    this.#sinceLunge = -delay;
  }

  update(elapsed: number): void {
    this.#sinceHop += elapsed;
    this.#sinceLunge += elapsed;
    const progress = clamp(this.#sinceHop / this.#hopSeconds);
    this.leap = sin(progress * PI);
    this.thrust = sin(Math.sqrt(clamp(this.#sinceLunge / LUNGE_SECONDS)) * PI);
    this.position.lerpVectors(this.#from, this.#to, progress).addScaledVector(this.#lunge, this.thrust);
  }
}
