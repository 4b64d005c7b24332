import type { Atmosphere } from '../../../office/atmosphere.ts';
import { Gait } from '../../../office/people/gait.ts';
import type { HeroPart } from '../../../office/people/hero.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { Vec2, Vec3 } from '../../../stage/maths.ts';
import { approach, clamp, cos, jiggle, lerp, occurrences, sin } from '../../../stage/maths.ts';
import { CAMERA_YAW, MACHINE_DELAY, Piece } from './piece.ts';

/** Short enough to leave the tile behind her in view. */
export const HERO_SIZE = 0.68;
const DROP_SECONDS = 0.2;

type Way = { readonly dx: number; readonly dz: number };

export class HeroActor {
  readonly piece = new Piece([0, 0, 0]);
  readonly #instance: Instance<HeroPart>;
  readonly #gait: Gait;
  readonly #air: Atmosphere;
  #heading: Vec2 = [0, 0];
  #sinceHit = Infinity;
  #sinceArrival = Infinity;
  #isHitPending = false;
  #isAsleep = false;
  #slump = 0;

  constructor(instance: Instance<HeroPart>, air: Atmosphere) {
    this.#instance = instance;
    this.#gait = new Gait(instance, CAMERA_YAW);
    this.#air = air;
  }

  /** With a delay, she drops in from above after it. */
  arrive(at: Vec3, delay = -Infinity): void {
    this.piece.place(at);
    this.#sinceArrival = -delay;
    this.#isAsleep = false;
    this.#slump = 0;
  }

  hop(to: Vec3, { dx, dz }: Way): void {
    const { x, z } = this.piece.position;
    this.#sinceArrival = Infinity;
    this.#isAsleep = false;
    this.#heading = [dx, dz];
    this.piece.hopTo(to);
    this.#air.puffs.emit(SPRAYS.footDust, 2, x, 0.1, z);
  }

  bump({ dx, dz }: Way): void {
    const { x, z } = this.piece.position;
    this.piece.lunge(dx * 0.22, dz * 0.22);
    this.#air.puffs.emit(SPRAYS.bump, 2, x + dx / 2, 0.35, z + dz / 2);
  }

  getHit(): void {
    this.#sinceHit = -MACHINE_DELAY - 0.05;
    this.#isHitPending = true;
  }

  fallAsleep(): void {
    this.#isAsleep = true;
  }

  update(elapsed: number): void {
    const { piece } = this;
    const { root } = this.#instance;
    piece.update(elapsed);
    this.#sinceHit += elapsed;
    this.#sinceArrival += elapsed;
    if (this.#isHitPending && this.#sinceHit >= 0) this.#flinch();

    const speed = piece.leap > 0.01 ? 5 : 0;
    // At rest she turns back to the camera, by way of a step too small to see.
    const [dx, dz] = speed > 0 ? this.#heading : [sin(CAMERA_YAW), cos(CAMERA_YAW)];
    this.#gait.update(dx * (speed || 0.001), dz * (speed || 0.001), elapsed);

    const drop = 1 - clamp(this.#sinceArrival / DROP_SECONDS);
    const hit = this.#sinceHit < 0 ? 0 : jiggle(this.#sinceHit);
    const landing = drop > 0 ? 0.2 : -jiggle(this.#sinceArrival - DROP_SECONDS) * 0.3;
    root.visible = this.#sinceArrival >= 0;
    root.position.copy(piece.position).setY(piece.leap * 0.28 + drop * 2.5);
    root.position.z += 0.14;
    root.stretch(piece.wobble + landing - hit * 0.35, HERO_SIZE);
    this.#poseSlump(elapsed);
  }

  #flinch(): void {
    const { x, z } = this.piece.position;
    this.#isHitPending = false;
    this.#air.sparks.emit(SPRAYS.shortCircuit, 9, x, 0.6, z);
    this.#air.paper.emit(SPRAYS.strayPage, 2, x, 0.8, z);
    this.#air.diorama.shake(0.1);
  }

  /** She always leans back a little, to show her face to a high camera. Asleep, she goes all the way. */
  #poseSlump(elapsed: number): void {
    const { root } = this.#instance;
    this.#slump = approach(this.#slump, Number(this.#isAsleep), 5, elapsed);
    root.rotation.x = lerp(-0.18 * (1 - this.piece.leap), -1.4, this.#slump);
    root.position.y += this.#slump * 0.2;
    root.position.z += this.#slump * 0.35;
    if (!this.#isAsleep) return;
    this.#instance.joint('eyes').scale.y = 0.12;
    this.#air.puffs.emit(SPRAYS.wisp, occurrences(2, elapsed), root.position.x, 0.5, root.position.z - 0.7);
  }
}
