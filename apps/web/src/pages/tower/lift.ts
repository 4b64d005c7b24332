import { DEPARTMENTS } from '@out-of-order/engine';
import { Gait } from '../../office/people/gait.ts';
import { type Costume, type HeroPart, hero } from '../../office/people/hero.ts';
import { INK_WIDTH } from '../../office/people/person.ts';
import type { Diorama } from '../../stage/diorama.ts';
import type { Instance } from '../../stage/instance.ts';
import type { InstancedModel } from '../../stage/instanced-model.ts';
import type { Kit } from '../../stage/kit/kit.ts';
import { approach, clamp, jiggle, PI, range, SIDES, sin } from '../../stage/maths.ts';
import { PALETTE } from '../../stage/palette.ts';
import { block } from './props.ts';
import { ANGLE, CHIN_DOWN, SLAB, STOREY_HEIGHT } from './storeys.ts';

type LiftPart = 'car' | 'cable' | 'wheel';

export const LIFT_X = 1.75;
export const MAST_HEIGHT = DEPARTMENTS.length * STOREY_HEIGHT + 0.4;
const CAR_Z = 0.75;
const CAR_HEIGHT = 2.75;
const RIDER_SIZE = 1.36;
const EASING_RATE = 7;
/** Nearer than this to its floor, the car has arrived. */
const LEVELLED = 0.12;

/** The lift up the side of the tower, with the player in it. */
export class Lift {
  /** The height of the car's floor. */
  y = 0;
  readonly #lift: Instance<LiftPart>;
  readonly #riderModel: InstancedModel<HeroPart>;
  readonly #rider: Instance<HeroPart>;
  readonly #gait: Gait;
  /** The car follows this point, which follows the floor that it was called to, so it starts as gently as it stops. */
  #lead = 0;
  #target = 0;
  #secondsAtRest = Infinity;
  #time = 0;

  constructor(diorama: Diorama) {
    this.#lift = diorama.instanced(lift, { role: 'effect' }).add();
    this.#lift.root.position.x = LIFT_X;
    this.#riderModel = diorama.instanced(hero, { role: 'effect' });
    this.#rider = this.#riderModel.add();
    this.#gait = new Gait(this.#rider, ANGLE.yaw);
  }

  get isMoving(): boolean {
    return Math.abs(this.#target - this.y) > LEVELLED;
  }

  dress(costume: Costume | undefined): void {
    this.#riderModel.reshape((kit) => hero(kit, undefined, costume));
  }

  callTo(floor: number): void {
    this.#target = floor * STOREY_HEIGHT;
  }

  /** With reduced motion, the car is at its floor at once. */
  update(elapsed: number, isMotionReduced: boolean): void {
    const [ridden, motion] = isMotionReduced ? [Infinity, 0] : [elapsed, elapsed];
    this.#lead = approach(this.#lead, this.#target, EASING_RATE, ridden);
    this.y = approach(this.y, this.#lead, EASING_RATE, ridden);
    this.#time += motion;
    this.#secondsAtRest = this.isMoving ? 0 : this.#secondsAtRest + ridden;
    this.#lift.joint('car').position.y = this.y;
    this.#lift.joint('cable').scale.y = MAST_HEIGHT - CAR_HEIGHT - this.y;
    this.#lift.joint('wheel').rotation.z = this.y * 2;

    const { root } = this.#rider;
    const surge = clamp((this.y - this.#lead) * 0.08, -0.14, 0.14);
    this.#gait.update(0, 0, motion);
    this.#rider.joint('head').rotation.x += CHIN_DOWN;
    root.position.set(LIFT_X - 0.15, this.y, CAR_Z + 0.1);
    root.stretch(surge + (this.isMoving ? 0 : jiggle(this.#secondsAtRest) * 0.08), RIDER_SIZE);
    // Now and then she waves.
    const wave = clamp(sin(this.#time * 0.9 + 1) * 4 - 1);
    this.#rider.joint('rightArm').rotation.z = -wave * (1.9 + sin(this.#time * 9) * 0.3);
  }
}

function lift(kit: Kit<LiftPart>): void {
  for (const side of SIDES) block(kit, [0.15, MAST_HEIGHT + SLAB, 0.15], PALETTE.deep, [side * 0.85, -SLAB, -0.3]);
  for (const strut of range(Math.floor(MAST_HEIGHT))) {
    const x = strut % 2 ? 0.85 : -0.85;
    kit.limb([x, strut, -0.3], [-x, strut + 1, -0.3], 0.045, PALETTE.deep);
  }
  for (const floor of range(DEPARTMENTS.length))
    block(kit, [1, 0.14, 0.14], PALETTE.deep, [-1.3, (floor + 1) * STOREY_HEIGHT - 0.5, -0.2]);
  kit.box([2.4, 0.26, 1.3], PALETTE.deep, { at: [0, MAST_HEIGHT - 0.1, 0.1], bevel: 0.07 });
  kit.group({ at: [0, MAST_HEIGHT + 0.5, 0.5] }, () =>
    kit.part('wheel', [0, 0, 0], () => {
      kit.hoop(0.4, 0.09, PALETTE.yellow, { sides: 16 });
      for (const spoke of range(3)) kit.box([0.08, 0.4, 0.08], PALETTE.yellow, { roll: (spoke * PI) / 1.5, bevel: 0 });
    }),
  );
  kit.part('cable', [0, MAST_HEIGHT, 0], () => block(kit, [0.07, 1, 0.07], PALETTE.ink, [0, MAST_HEIGHT - 1, 0.4]));
  kit.part('car', [0, 0, 0], () => kit.group({ at: [0, 0, CAR_Z], ink: INK_WIDTH, even: true }, () => car(kit)));
}

function car(kit: Kit): void {
  kit.box([2.1, SLAB, 1.7], PALETTE.blue, { at: [0, -SLAB + 0.02, 0], bevel: 0.1 });
  kit.box([1.9, CAR_HEIGHT, 0.06], '#ffe9a8', { at: [0, 0, -0.75], glow: true, foot: PALETTE.paper });
  kit.box([2.1, 0.22, 1], PALETTE.blue, { at: [0, CAR_HEIGHT, -0.35], bevel: 0.1 });
  kit.ball(0.3, PALETTE.yellow, { at: [0, CAR_HEIGHT + 0.2, -0.3], cut: PI / 2 });
  kit.limb([-0.96, 0.5, 0.78], [0.96, 0.5, 0.78], 0.05, PALETTE.yellow);
  for (const side of SIDES) {
    kit.box([0.13, CAR_HEIGHT, 0.13], PALETTE.blue, { at: [side * 0.97, 0, -0.72] });
    kit.limb([side * 0.96, 0, 0.78], [side * 0.96, 0.5, 0.78], 0.05, PALETTE.yellow);
  }
}
