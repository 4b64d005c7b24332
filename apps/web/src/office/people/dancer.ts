import type { Diorama } from '../../stage/diorama.ts';
import type { Instance } from '../../stage/instance.ts';
import type { InstancedModel } from '../../stage/instanced-model.ts';
import { clamp, jiggle, PI, sin, TAU, type Vec3 } from '../../stage/maths.ts';
import { PALETTE } from '../../stage/palette.ts';
import { Gait } from './gait.ts';
import { type Costume, type HeroPart, hero } from './hero.ts';

const TWIRL_SECONDS = 0.55;

/** Somebody in a costume, seen close up, who stands, twirls or dances. */
export class Dancer {
  isShown = true;
  place: Vec3;
  readonly #diorama: Diorama;
  readonly #model: InstancedModel<HeroPart>;
  readonly #instance: Instance<HeroPart>;
  readonly #gait: Gait;
  #sinceTwirl = Infinity;

  constructor(diorama: Diorama, place: Vec3) {
    this.#diorama = diorama;
    this.#model = diorama.instanced(hero, { role: 'actor' });
    this.#instance = this.#model.add();
    this.#gait = new Gait(this.#instance, diorama.yaw);
    this.place = place;
  }

  dress(costume: Costume | undefined, detail = 2, colour: string = PALETTE.blue): void {
    this.#model.reshape((kit) => {
      kit.detail = detail;
      hero(kit, colour, costume);
    });
  }

  /** A whole turn, which shows the back of a new look too. */
  twirl(): void {
    this.#sinceTwirl = 0;
  }

  /** `beat` counts the music's beats. Without it they stand. */
  update(elapsed: number, beat?: number, hasWrench = true): void {
    const instance = this.#instance;
    const { root } = instance;
    const [x, y, z] = this.place;
    this.#gait.update(0, 0, elapsed);
    this.#sinceTwirl += elapsed;
    instance.joint('wrench').visible = hasWrench;
    root.visible = this.isShown;
    root.position.set(x, y, z);
    if (this.#diorama.isMotionReduced) return;
    const twirl = clamp(this.#sinceTwirl / TWIRL_SECONDS);
    root.rotation.y += TAU * twirl * (2 - twirl);
    root.position.y += 0.25 * sin(PI * twirl);
    root.stretch(0.1 * jiggle(Math.abs(this.#sinceTwirl - TWIRL_SECONDS)));
    if (beat === undefined) return;
    const sway = sin(PI * beat);
    root.position.y += 0.22 * Math.abs(sway);
    root.rotation.z = 0.12 * sway;
    instance.joint('leftArm').rotation.z = 1.2 + 0.7 * sway;
    instance.joint('rightArm').rotation.z = -1.2 + 0.7 * sway;
  }
}
