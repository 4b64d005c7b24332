import type { Instance } from '../../stage/instance.ts';
import { approach, chance, clamp, cos, sin, TAU, turnBetween } from '../../stage/maths.ts';
import type { PersonPart } from './person.ts';

const STRIDE = 1.75;
const BRISK_SPEED = 3.5;
const MOST_HEAD_TURN = 0.85;
const BLINK_EVERY = 3.4;

/** Makes a person turn, run, breathe and blink, from nothing but how they move. */
export class Gait {
  /** The way they face, as a turn about the vertical. */
  facing: number;
  /** How far the arms swing. Someone with their hands full keeps them still. */
  armSwing = 1;
  /** Where the camera stands. Under one that swings round, it is set every frame. */
  cameraYaw: number;
  readonly #instance: Instance<PersonPart>;
  #heading: number;
  #effort = 0;
  #cycle = chance(0, TAU);
  #clock = chance(0, BLINK_EVERY);

  constructor(instance: Instance<PersonPart>, cameraYaw: number) {
    this.#instance = instance;
    this.cameraYaw = cameraYaw;
    this.facing = cameraYaw;
    this.#heading = cameraYaw;
  }

  /** Velocities are in tiles a second. Says whether a foot came down in this frame. */
  update(velocityX: number, velocityZ: number, elapsed: number): boolean {
    const speed = Math.hypot(velocityX, velocityZ);
    if (speed > 0) this.#heading = Math.atan2(velocityX, velocityZ);
    const turn = turnBetween(this.facing, this.#heading);
    this.facing += approach(0, turn, 20, elapsed);
    this.#effort = approach(this.#effort, clamp(speed / BRISK_SPEED), 18, elapsed);
    this.#clock += elapsed;
    const swingBefore = cos(this.#cycle);
    this.#cycle += (speed * elapsed * TAU) / STRIDE;
    this.#pose(clamp(turn, -1, 1));
    return swingBefore * cos(this.#cycle) < 0;
  }

  #pose(turn: number): void {
    const instance = this.#instance;
    const effort = this.#effort;
    const swing = sin(this.#cycle) * effort;
    const breath = sin(this.#clock * 3.2) * (1 - effort);
    instance.root.rotation.set(0, this.facing, -turn * 0.25 * effort);
    instance.root.position.y = Math.abs(swing) * 0.13;
    instance.joint('leftLeg').rotation.x = swing * 1.15;
    instance.joint('rightLeg').rotation.x = -swing * 1.15;
    instance.joint('leftArm').rotation.set(-swing * this.armSwing, 0, breath * 0.05);
    instance.joint('rightArm').rotation.set(swing * this.armSwing, 0, -breath * 0.05);
    instance.joint('body').rotation.set(effort * 0.24, swing * 0.14, 0);
    instance.joint('body').stretch(breath * 0.022 + (Math.abs(swing) - effort / 2) * 0.08);
    // The head steals a look at the camera, so that a face shows from most directions.
    const glance = sin(turnBetween(this.facing, this.cameraYaw)) * MOST_HEAD_TURN;
    instance.joint('head').rotation.set(-effort * 0.22, glance, breath * 0.03);
    instance.joint('eyes').scale.y = this.#clock % BLINK_EVERY < 0.11 ? 0.12 : 1;
  }
}
