import type { HeroPart } from '../../../office/people/hero.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { clamp, lerp, PI, sin } from '../../../stage/maths.ts';
import type { LiftPart } from '../models/lift.ts';
import { HERO_SIZE } from './hero-actor.ts';

export const RIDE_SECONDS = 0.36;
const BOARDING_SECONDS = 0.1;
/** The car's distance from the middle of the exit. */
export const LIFT_OFFSET = 1.3;

/** The lift that waits beside the exit, and the last one on its way up. The next level never waits for the ride. */
export class LiftActor {
  readonly #waiting: Instance<LiftPart>;
  readonly #leaving: Instance<LiftPart>;
  readonly #rider: Instance<HeroPart>;
  #sinceLeft = Infinity;

  constructor(lifts: InstancedModel<LiftPart>, rider: Instance<HeroPart>) {
    this.#waiting = lifts.add();
    this.#leaving = lifts.add();
    this.#rider = rider;
    this.#leaving.joint('rails').visible = false;
  }

  waitBeside([x, , z]: Vec3): void {
    this.#waiting.root.position.set(x + LIFT_OFFSET, 0, z);
    this.#sinceLeft = Infinity;
  }

  rideTo(nextExit: Vec3): void {
    this.#leaving.root.position.copy(this.#waiting.root.position);
    this.waitBeside(nextExit);
    this.#sinceLeft = 0;
  }

  update(elapsed: number): void {
    this.#sinceLeft += elapsed;
    const boarded = clamp(this.#sinceLeft / BOARDING_SECONDS);
    const risen = clamp((this.#sinceLeft - BOARDING_SECONDS) / (RIDE_SECONDS - BOARDING_SECONDS));
    const [leaving, rider] = [this.#leaving.root, this.#rider.root];

    leaving.visible = risen < 1;
    leaving.position.y = risen * risen * 5;
    leaving.scale.setScalar(clamp((1 - risen) * 4));
    rider.visible = leaving.visible;
    rider.position.copy(leaving.position);
    rider.position.x -= (1 - boarded) * LIFT_OFFSET;
    rider.position.y += sin(boarded * PI) * 0.4;
    rider.scale.copy(leaving.scale).multiplyScalar(HERO_SIZE);
    setDoors(this.#leaving, boarded);

    const toCome = 1 - clamp((this.#sinceLeft - RIDE_SECONDS) / 0.4);
    this.#waiting.joint('car').position.y = -5 * toCome ** 3;
    this.#waiting.joint('car').scale.setScalar(clamp((1 - toCome) * 5));
    setDoors(this.#waiting, clamp(toCome * 4));
  }
}

function setDoors(lift: Instance<LiftPart>, shut: number): void {
  for (const door of ['leftDoor', 'rightDoor'] as const) lift.joint(door).scale.x = lerp(0.2, 1, shut);
}
