import { type AnyLook, readLook } from '@out-of-order/protocol';
import { Group } from 'three';
import { Atmosphere } from '../../office/atmosphere.ts';
import { costumeOf } from '../../office/looks/costume.ts';
import { Dancer } from '../../office/people/dancer.ts';
import { SPRAYS } from '../../office/sprays.ts';
import { Diorama } from '../../stage/diorama.ts';
import type { Kit } from '../../stage/kit/kit.ts';
import { SceneryKit } from '../../stage/kit/scenery-kit.ts';
import { chance, occurrences, PI, SIDES, sin, type Vec3 } from '../../stage/maths.ts';
import { PALETTE, SEAT_COLOURS } from '../../stage/palette.ts';
import { PORTRAIT_LIGHTS, type Show } from '../use-show.ts';

const STEP = { width: 1.5, depth: 1.1 } as const;
/** From first place down. */
const STEPS = [
  { x: 0, height: 1.4, colour: PALETTE.yellow, overalls: PALETTE.blue },
  { x: -STEP.width, height: 1.08, colour: '#d9dcec', overalls: SEAT_COLOURS[1] },
  { x: STEP.width, height: 0.82, colour: '#f3a06c', overalls: SEAT_COLOURS[2] },
] as const;
const TOP = STEPS[0].height;
const BEATS_A_SECOND = 2;
const INK = 0.03;

/** Where each step's label goes, and how wide it may be. */
export const PLAQUES = STEPS.map(({ x, height }) => ({
  left: [x - STEP.width / 2, height / 2 - 0.05, STEP.depth / 2] as Vec3,
  right: [x + STEP.width / 2, height / 2 - 0.05, STEP.depth / 2] as Vec3,
}));

export interface Placed {
  readonly id: string;
  readonly look?: AnyLook | undefined;
  readonly hasWon: boolean;
}

/** A tournament's first three. The cup waits above the leader, and the winners dance under confetti. */
export class PodiumScene implements Show {
  readonly diorama = new Diorama({ yaw: 0.1, pitch: 0.26, ...PORTRAIT_LIGHTS });
  readonly #atmosphere = new Atmosphere(this.diorama, { floorAt: () => -Infinity });
  readonly #dancers = STEPS.map(({ x, height }) => new Dancer(this.diorama, [x, height, 0]));
  readonly #cup = this.diorama.instanced(cup, { role: 'actor' }).add();
  #placed: readonly Placed[] = [];
  #seconds = 0;

  constructor() {
    const kit = new SceneryKit();
    kit.detail = 2;
    kit.group({ ink: INK }, () => {
      kit.box([3 * STEP.width + 0.4, 0.14, STEP.depth + 0.4], '#2f6b72', { at: [0, -0.14, 0], corner: 0.25 });
      for (const { x, height, colour } of STEPS) {
        kit.box([STEP.width - 0.03, height - 0.1, STEP.depth], colour, { at: [x, 0, 0], corner: 0.05 });
        kit.box([STEP.width + 0.04, 0.11, STEP.depth + 0.08], '#fff3ea', { at: [x, height - 0.11, 0], corner: 0.08 });
      }
    });
    this.diorama.setScenery(new Group().add(kit.build({ shadows: true })));
    this.diorama.aimSun([0, 1, 0], 4);
    this.diorama.keepInView(
      SIDES.flatMap((side): Vec3[] => [
        [side * 2.45, -0.16, 0.75],
        [side * 2.45, TOP + 2.6, 0],
      ]),
    );
  }

  /** Somebody new to a step arrives with a twirl. */
  place(placed: readonly Placed[]): void {
    for (const [index, { x, height, overalls }] of STEPS.entries()) {
      const [player, before] = [placed[index], this.#placed[index]];
      if (!player || JSON.stringify(player) === JSON.stringify(before)) continue;
      this.#dancers[index]?.dress(player.look && costumeOf(readLook(player.look)), 2, overalls);
      this.#dancers[index]?.twirl();
      this.#atmosphere.sparks.emit(SPRAYS.glint, 10, x, height + 0.3, -0.4);
    }
    this.#placed = placed;
  }

  update(elapsed: number): void {
    const { isMotionReduced } = this.diorama;
    if (!isMotionReduced) this.#seconds += elapsed;
    for (const [index, dancer] of this.#dancers.entries()) {
      const player = this.#placed[index];
      dancer.isShown = player !== undefined;
      dancer.update(elapsed, player?.hasWon ? this.#seconds * BEATS_A_SECOND : undefined, false);
    }
    const { root } = this.#cup;
    const [leader] = this.#placed;
    root.position.set(0, leader ? TOP + 2 + 0.05 * sin(2 * this.#seconds) : TOP, 0);
    root.scale.setScalar(leader ? 0.7 : 1.6);
    root.rotation.y = 0.5 * sin(this.#seconds);
    if (leader?.hasWon && !isMotionReduced)
      this.#atmosphere.confetti.emit(SPRAYS.confetti, 10 * occurrences(5, elapsed), chance(-1.5, 1.5), TOP + 0.4, -0.7);
    this.#atmosphere.update(elapsed);
  }
}

function cup(kit: Kit): void {
  kit.detail = 2;
  kit.group({ ink: INK }, () => {
    const profile = [
      [0, 0],
      [0.24, 0],
      [0.22, 0.07],
      [0.07, 0.13],
      [0.06, 0.28],
      [0.24, 0.4],
      [0.33, 0.6],
      [0.35, 0.8],
      [0, 0.76],
    ] as const;
    kit.lathe(profile, PALETTE.yellow, { sides: 14 });
    for (const side of SIDES)
      kit.hoop(0.16, 0.04, PALETTE.amber, { at: [side * 0.34, 0.57, 0], roll: (-side * PI) / 2, arc: 1.15 * PI });
  });
}
