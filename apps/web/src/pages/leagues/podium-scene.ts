import { type AnyLook, readLook } from '@out-of-order/protocol';
import { Group } from 'three';
import { Atmosphere } from '../../office/atmosphere.ts';
import { costumeOf } from '../../office/looks/costume.ts';
import { Dancer } from '../../office/people/dancer.ts';
import { SPRAYS } from '../../office/sprays.ts';
import { Diorama } from '../../stage/diorama.ts';
import type { Kit } from '../../stage/kit/kit.ts';
import { SceneryKit } from '../../stage/kit/scenery-kit.ts';
import { chance, cycle, occurrences, PI, SIDES, sin, type Vec3 } from '../../stage/maths.ts';
import { PALETTE, SEAT_COLOURS } from '../../stage/palette.ts';
import { PORTRAIT_LIGHTS, type Show } from '../use-show.ts';

type Three<Item> = readonly [Item, Item, Item];

const STEP = { width: 1.5, depth: 1.1 } as const;
/** By rank. */
const LEVELS: Three<{ readonly height: number; readonly colour: string }> = [
  { height: 1.4, colour: PALETTE.yellow },
  { height: 1.08, colour: '#d9dcec' },
  { height: 0.82, colour: '#f3a06c' },
];
/** In the order of the standings. */
const SPOTS: Three<{ readonly x: number; readonly overalls: string }> = [
  { x: 0, overalls: PALETTE.blue },
  { x: -STEP.width, overalls: SEAT_COLOURS[1] },
  { x: STEP.width, overalls: SEAT_COLOURS[2] },
];
export const PODIUM_PLACES = SPOTS.length;
const TOP = LEVELS[0].height;
const BEATS_A_SECOND = 2;
const INK = 0.03;

export interface Placed {
  readonly id: string;
  readonly look?: AnyLook | undefined;
  readonly rank: number;
  readonly hasWon: boolean;
}

/** The ends of the line on which a step's label goes. */
export function plaqueOf(spot: number, rank: number): [left: Vec3, right: Vec3] {
  const [{ x }, y] = [cycle(SPOTS, spot), cycle(LEVELS, rank - 1).height / 2 - 0.05];
  return [
    [x - STEP.width / 2, y, STEP.depth / 2],
    [x + STEP.width / 2, y, STEP.depth / 2],
  ];
}

/** A tournament's first three. Those who tie stand equally high. A cup waits above each leader, and a winner is crowned. */
export class PodiumScene implements Show {
  readonly diorama = new Diorama({ yaw: 0.1, pitch: 0.26, ...PORTRAIT_LIGHTS });
  readonly #atmosphere = new Atmosphere(this.diorama, { floorAt: () => -Infinity });
  readonly #cups = this.diorama.instanced(cup, { capacity: PODIUM_PLACES, role: 'actor' });
  readonly #spots = SPOTS.map((spot) => ({
    ...spot,
    dancer: new Dancer(this.diorama, [spot.x, 0, 0]),
    cup: this.#cups.add(),
  }));
  #placed: readonly Placed[] = [];
  #builtFor = '';
  #seconds = 0;

  constructor() {
    this.diorama.aimSun([0, 1, 0], 4);
    this.diorama.keepInView(
      SIDES.flatMap((side): Vec3[] => [
        [side * 2.45, -0.16, 0.75],
        [side * 2.45, TOP + 2.75, 0],
      ]),
    );
    this.place([]);
  }

  /** Somebody new to a step arrives with a twirl. */
  place(placed: readonly Placed[]): void {
    const ranks = SPOTS.map((_, index) => placed[index]?.rank ?? index + 1);
    if (ranks.join() !== this.#builtFor) this.diorama.setScenery(buildSteps(ranks));
    this.#builtFor = ranks.join();
    for (const [index, { x, overalls, dancer }] of this.#spots.entries()) {
      const player = placed[index];
      if (!player || JSON.stringify(player) === JSON.stringify(this.#placed[index])) continue;
      const { height } = cycle(LEVELS, player.rank - 1);
      const look = readLook(player.look);
      dancer.place = [x, height, 0];
      dancer.dress(costumeOf(player.hasWon ? { ...look, outfit: 'crown' } : look), 2, overalls);
      dancer.twirl();
      this.#atmosphere.sparks.emit(SPRAYS.glint, 10, x, height + 0.3, -0.4);
    }
    this.#placed = placed;
  }

  update(elapsed: number): void {
    const { isMotionReduced } = this.diorama;
    if (!isMotionReduced) this.#seconds += elapsed;
    for (const [
      index,
      {
        x,
        dancer,
        cup: { root },
      },
    ] of this.#spots.entries()) {
      const player = this.#placed[index];
      dancer.isShown = player !== undefined;
      dancer.update(elapsed, player?.hasWon ? this.#seconds * BEATS_A_SECOND : undefined, false);
      // On an empty podium the cup stands on the top step.
      root.visible = player ? player.rank === 1 : index === 0;
      root.position.set(x, player ? TOP + (player.hasWon ? 2.2 : 2) + 0.05 * sin(2 * this.#seconds) : TOP, 0);
      root.scale.setScalar(player ? 0.7 : 1.6);
      root.rotation.y = 0.5 * sin(this.#seconds);
    }
    if (this.#placed[0]?.hasWon && !isMotionReduced)
      this.#atmosphere.confetti.emit(SPRAYS.confetti, 10 * occurrences(5, elapsed), chance(-1.5, 1.5), TOP + 0.4, -0.7);
    this.#atmosphere.update(elapsed);
  }
}

function buildSteps(ranks: readonly number[]): Group {
  const kit = new SceneryKit();
  kit.detail = 2;
  kit.group({ ink: INK }, () => {
    kit.box([3 * STEP.width + 0.4, 0.14, STEP.depth + 0.4], '#2f6b72', { at: [0, -0.14, 0], corner: 0.25 });
    for (const [index, rank] of ranks.entries()) {
      const [{ x }, { height, colour }] = [cycle(SPOTS, index), cycle(LEVELS, rank - 1)];
      kit.box([STEP.width - 0.03, height - 0.1, STEP.depth], colour, { at: [x, 0, 0], corner: 0.05 });
      kit.box([STEP.width + 0.04, 0.11, STEP.depth + 0.08], '#fff3ea', { at: [x, height - 0.11, 0], corner: 0.08 });
    }
  });
  return new Group().add(kit.build({ shadows: true }));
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
