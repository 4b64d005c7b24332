import type { Kit } from '../../../stage/kit/kit.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import { cycle, PI, range, SIDES, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { mug } from '../../cups.ts';
import type { Decor, Furniture } from '../decor.ts';
import { notice } from '../fittings.ts';
import { oneTile } from '../room.ts';
import { CARDBOARD, LETTERS, MORTAR, NAVY, POST } from './colours.ts';
import { giraffe, openSack, parcel, parcelPile, tiedSack } from './post.ts';
import { layBricks } from './walls.ts';
import { words } from './words.ts';

export const PIGEONHOLES_HEIGHT = 1.8;
const TABLE_TOP = 0.58;
const COUNTER_HEIGHT = 0.55;
const FRAGILE = notice(PALETTE.white, [words.fragile, 23, POST]);

/** Something long, which is built along x and turned to suit its tiles. */
function lengthways(build: (kit: SceneryKit, length: number, variety: number) => void): Furniture {
  return {
    build: (kit, { width, depth, index }) =>
      kit.group({ yaw: depth > width ? PI / 2 : 0 }, () => build(kit, Math.max(width, depth), index)),
  };
}

function standing(build: (kit: SceneryKit, variety: number) => void): Furniture {
  return oneTile((kit, { index }) => {
    kit.footprint([0.85, 0.85], 0.7);
    build(kit, index);
  });
}

function pigeonholes(kit: SceneryKit, length: number, variety: number): void {
  const [columns, width] = [length * 2, length - 0.1];
  const across = (column: number): number => (column / columns - 0.5) * width;
  kit.footprint([length, 0.9], 0.8);
  kit.box([width + 0.06, 0.36, 0.92], PALETTE.walnut);
  kit.box([width, PIGEONHOLES_HEIGHT - 0.05, 0.1], '#6d4438', { at: [0, 0, -0.42], bevel: 0 });
  for (const shelf of range(5))
    kit.box([width + 0.06, 0.05, 0.48], PALETTE.wood, { at: [0, 0.36 + shelf * 0.35, -0.23], bevel: 0, even: true });
  for (const column of range(columns + 1))
    kit.box([0.05, 1.4, 0.46], PALETTE.wood, { at: [across(column), 0.36, -0.23], bevel: 0 });
  for (const hole of range(columns * 4).filter((each) => scatter(each + variety * 31) > 0.25)) {
    kit.box([0.28, scatter(hole, 0.08, 0.2), 0.42], cycle(LETTERS, Math.floor(scatter(hole + 3, 0, 4))), {
      at: [across((hole % columns) + 0.5), 0.42 + Math.floor(hole / columns) * 0.35, -0.14],
      roll: scatter(hole + 11, -0.25, 0.25),
      bevel: 0,
      even: true,
    });
  }
  for (const tile of range(length))
    kit.group({ at: [tile - (length - 1) / 2, 0.36, 0.26] }, () => letters(kit, 1 + ((tile + variety) % 3)));
}

function letters(kit: Kit, count: number): void {
  for (const letter of range(count)) {
    kit.box([0.38, 0.035, 0.27], cycle(LETTERS, letter + count), {
      at: [0, letter * 0.036, 0],
      yaw: scatter(letter + count, -0.4, 0.4),
      bevel: 0,
      even: true,
    });
  }
}

function scales(kit: Kit): void {
  kit.box([0.52, 0.22, 0.44], PALETTE.sage);
  kit.cylinder(0.17, 0.04, PALETTE.white, { at: [0, 0.14, 0.21], pitch: PI / 2, even: true });
  kit.panel([0.025, 0.15], POST, { at: [0.03, 0.19, 0.255], roll: -0.6 });
  kit.group({ at: [0, 0.22, -0.02] }, () => parcel(kit, 0.4, 0.24));
}

function stamps(kit: Kit): void {
  kit.box([0.3, 0.04, 0.22], POST, { at: [-0.15, 0, 0.12], yaw: 0.3 });
  kit.box([0.18, 0.06, 0.13], PALETTE.walnut, { at: [-0.1, 0, -0.18] });
  kit.limb([-0.1, 0.06, -0.18], [-0.1, 0.2, -0.18], 0.045, NAVY);
  kit.group({ at: [0.22, 0, 0], scale: 1.5 }, () => mug(kit, NAVY));
}

const ON_THE_TABLE: readonly [(kit: Kit) => void, ...((kit: Kit) => void)[]] = [
  scales,
  (kit) => letters(kit, 6),
  (kit) => parcel(kit, 0.5, 0.26, 3),
  stamps,
  (kit) => letters(kit, 2),
];

const SORTING_TABLE: Furniture = {
  build(kit, { width, depth, index }) {
    kit.footprint([width - 0.1, depth - 0.1], 0.7);
    kit.box([width - 0.06, 0.1, depth - 0.06], PALETTE.wood, { at: [0, TABLE_TOP - 0.1, 0], corner: 0.1, even: true });
    kit.box([width - 0.3, 0.05, depth - 0.3], PALETTE.walnut, { at: [0, 0.12, 0] });
    for (const x of SIDES)
      for (const z of SIDES)
        kit.box([0.12, TABLE_TOP - 0.1, 0.12], NAVY, { at: [x * (width / 2 - 0.16), 0, z * (depth / 2 - 0.16)] });
    for (const tile of range(width * depth)) {
      const at = [(tile % width) - (width - 1) / 2, TABLE_TOP, Math.floor(tile / width) - (depth - 1) / 2] as const;
      kit.group({ at, yaw: scatter(tile, -0.1, 0.4) }, () => cycle(ON_THE_TABLE, tile + index)(kit));
    }
  },
};

function counter(kit: SceneryKit, length: number): void {
  kit.footprint([length, 0.9], 0.8);
  kit.box([length, COUNTER_HEIGHT, 0.84], MORTAR, { bevel: 0 });
  kit.box([length + 0.02, 0.09, 0.96], PALETTE.paper, { at: [0, COUNTER_HEIGHT, 0], even: true });
  kit.group({ at: [-length / 2, 0, 0.425] }, () => layBricks(kit, length, 3, COUNTER_HEIGHT / 3));
  for (const side of SIDES)
    kit.group({ at: [side * (length / 2 + 0.005), 0, side * 0.42], yaw: (side * PI) / 2 }, () =>
      layBricks(kit, 0.84, 3, COUNTER_HEIGHT / 3),
    );
  for (const tile of range(length).filter((each) => each % 2))
    kit.group({ at: [tile - (length - 1) / 2, COUNTER_HEIGHT + 0.09, 0] }, () => letters(kit, 1 + tile));
}

/** It has been sat on, and its label is upside down. */
function fragileParcel(kit: SceneryKit): void {
  for (const side of SIDES) kit.box([0.48, 0.46, 0.82], CARDBOARD, { at: [side * 0.24, 0.04, 0], roll: side * 0.22 });
  kit.sign([0.72, 0.25], FRAGILE, { at: [0, 0.26, 0.42], roll: PI + 0.1 });
}

function pillarBox(kit: Kit): void {
  kit.cylinder(0.4, 0.14, PALETTE.slate);
  kit.cylinder(0.35, 0.6, POST, { at: [0, 0.1, 0] });
  kit.ball(0.41, POST, { at: [0, 0.69, 0], cut: PI / 2, scale: [1, 0.5, 1], even: true });
  kit.group({ yaw: 0.5 }, () => {
    kit.box([0.34, 0.07, 0.06], PALETTE.ink, { at: [0, 0.54, 0.32] });
    kit.box([0.24, 0.18, 0.04], PALETTE.paper, { at: [0, 0.26, 0.33], even: true });
  });
}

export const FURNITURE: Decor['furniture'] = {
  '#': lengthways(counter),
  1: lengthways(pigeonholes),
  2: standing((kit, variety) => kit.group({ yaw: variety }, () => (variety % 2 ? openSack : tiedSack)(kit))),
  3: SORTING_TABLE,
  4: standing(giraffe),
  5: standing(fragileParcel),
  6: standing(parcelPile),
  7: standing((kit) => kit.group({ scale: [1.1, 1.5, 1.1] }, () => pillarBox(kit))),
};

export const OBSTACLES: Decor['obstacles'] = [(kit) => parcelPile(kit), tiedSack, openSack];
