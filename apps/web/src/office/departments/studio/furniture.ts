import type { Kit } from '../../../stage/kit/kit.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { cycle, PI, range, SIDES, scatter } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { mug } from '../../cups.ts';
import { computer } from '../../desks.ts';
import { plant } from '../../plant.ts';
import type { Decor, Furniture } from '../decor.ts';
import { has } from '../outline.ts';
import { isInFront, oneTile } from '../room.ts';
import { BALL_PIT } from './ball-pit.ts';
import { CORAL, MINT, PAINTS, SUN } from './colours.ts';
import { COLOUR_WHEEL, DRAFTS, RAINBOW } from './pictures.ts';

const TABLE_TOP = 0.58;

/** Something long, which runs along its piece whichever way that lies. */
function lengthwise(build: (kit: SceneryKit, length: number, index: number) => void): Furniture {
  return {
    build: (kit, { width, depth, index }) =>
      kit.group({ yaw: depth > width ? PI / 2 : 0 }, () => build(kit, Math.max(width, depth), index)),
  };
}

/** A small thing that stands on one tile. */
function standing(build: (kit: Kit, index: number) => void): Furniture {
  return oneTile((kit, { index }) => {
    kit.footprint([0.85, 0.85], 0.7, { isRound: true });
    build(kit, index);
  });
}

export const FURNITURE: Decor['furniture'] = {
  '#': lengthwise(moodBoard),
  1: oneTile((kit, { index, area: [x, z] }, { plan }) =>
    kit.group({ yaw: has(plan, x - 1, z) ? 0.4 : 1.15 }, () => easel(kit, cycle(DRAFTS, index))),
  ),
  2: lengthwise(plotter),
  3: lengthwise(designersDesk),
  4: BALL_PIT,
  5: lengthwise(swatchTable),
  6: standing((kit, index) => beanbag(kit, cycle([SUN, MINT, CORAL], index))),
  7: standing(paintTins),
  8: standing(sculpture),
  '*': oneTile((kit, piece, site) => {
    kit.footprint([0.7, 0.7], 0.7, { isRound: true });
    kit.group({ scale: isInFront(piece, site) ? 0.9 : 1.2 }, () =>
      plant(kit, { pot: cycle([PALETTE.white, MINT, SUN], piece.index) }),
    );
  }),
};

export const OBSTACLES: Decor['obstacles'] = [
  paintTins,
  (kit) => beanbag(kit, CORAL),
  sculpture,
  paperRolls,
  (kit) => beanbag(kit, MINT),
];

function easel(kit: SceneryKit, picture: Picture): void {
  kit.footprint([0.8, 0.7], 0.55);
  for (const side of SIDES) kit.limb([side * 0.36, 0, 0.28], [side * 0.1, 1.55, -0.04], 0.04, PALETTE.wood);
  kit.limb([0, 0, -0.4], [0, 1.45, -0.04], 0.04, PALETTE.wood);
  kit.group({ at: [0, 0.48, 0.26], pitch: -0.2 }, () => {
    kit.box([1, 0.07, 0.18], PALETTE.wood, { at: [0, -0.06, 0.03] });
    kit.box([0.94, 0.9, 0.06], PALETTE.white, { even: true });
    kit.sign([0.86, 0.82], picture, { at: [0, 0.45, 0.04] });
  });
}

function plotter(kit: SceneryKit, length: number): void {
  const sheet = length - 0.6;
  kit.footprint([length, 0.9], 0.7);
  for (const side of SIDES) {
    kit.group({ at: [side * (length / 2 - 0.17), 0, -0.14] }, () => {
      kit.box([0.1, 0.7, 0.16], PALETTE.slate);
      kit.box([0.14, 0.07, 0.9], PALETTE.slate, { at: [0, 0, 0.12] });
      kit.box([0.3, 0.44, 0.6], MINT, { at: [0, 0.68, 0], bevel: 0.09 });
    });
  }
  kit.box([length - 0.4, 0.34, 0.52], '#eef0f6', { at: [0, 0.72, -0.14], bevel: 0.09 });
  kit.box([sheet, 0.08, 0.03], PALETTE.slate, { at: [0, 0.82, 0.12] });
  kit.cylinder(0.13, sheet, PALETTE.white, { at: [sheet / 2, 1.16, -0.26], roll: PI / 2, even: true });
  kit.sign([sheet, 0.8], RAINBOW, { at: [0, 0.48, 0.27], pitch: -0.34 });
  kit.cylinder(0.1, sheet, PALETTE.white, { at: [sheet / 2, 0.1, 0.42], roll: PI / 2, even: true });
}

function table(kit: SceneryKit, length: number): void {
  kit.footprint([length - 0.1, 0.9], 0.6);
  kit.box([length - 0.04, 0.1, 0.94], PALETTE.white, { at: [0, TABLE_TOP - 0.1, 0], corner: 0.12, even: true });
  for (const end of SIDES)
    kit.box([0.12, TABLE_TOP - 0.1, 0.8], PALETTE.wood, { at: [end * (length / 2 - 0.16), 0, 0] });
  kit.box([length - 0.4, 0.2, 0.06], PALETTE.wood, { at: [0, 0.2, 0.1] });
}

function designersDesk(kit: SceneryKit, length: number): void {
  table(kit, length);
  kit.group({ at: [0.55 - length / 2, TABLE_TOP, -0.14], yaw: 0.2, scale: 1.15 }, () => computer(kit, COLOUR_WHEEL));
  kit.group({ at: [length / 2 - 0.4, TABLE_TOP, 0] }, () => pencilPot(kit));
}

function swatchTable(kit: SceneryKit, length: number, index: number): void {
  table(kit, length);
  for (const place of range(length)) {
    kit.group({ at: [place - (length - 1) / 2, TABLE_TOP, 0], even: true }, () =>
      cycle([swatchFan, palette, pencilPot], place + index)(kit),
    );
  }
}

function swatchFan(kit: Kit): void {
  kit.box([0.8, 0.012, 0.72], '#7fc0a8', { bevel: 0 });
  for (const leaf of range(6)) {
    kit.group({ at: [-0.2, 0.016 + leaf * 0.004, 0.24], yaw: -leaf * 0.28 }, () =>
      kit.box([0.13, 0.004, 0.52], cycle(PAINTS, leaf), { at: [0, 0, -0.22] }),
    );
  }
}

function palette(kit: Kit): void {
  kit.cylinder(0.36, 0.03, PALETTE.wood, { scale: [1.15, 1, 0.9] });
  kit.cylinder(0.06, 0.035, PALETTE.white, { at: [0.18, 0, 0.14] });
  PAINTS.forEach((paint, dab) => {
    const at = [Math.cos(1.9 + dab * 0.85) * 0.27, 0.03, Math.sin(1.9 + dab * 0.85) * 0.2] as const;
    kit.ball(0.075, paint, { at, scale: [1, 0.6, 1] });
  });
}

function pencilPot(kit: Kit): void {
  kit.group({ scale: 1.6 }, () => mug(kit, CORAL));
  for (const pencil of range(3))
    kit.limb([0, 0.14, 0], [pencil * 0.1 - 0.1, 0.46, scatter(pencil, -0.06, 0.06)], 0.024, cycle(PAINTS, pencil + 1));
}

function moodBoard(kit: SceneryKit, length: number, index: number): void {
  kit.footprint([length, 0.9], 0.8);
  kit.box([length - 0.06, 0.52, 0.88], CORAL, { bevel: 0.06 });
  kit.box([length, 0.08, 0.96], PALETTE.wood, { at: [0, 0.52, 0] });
  for (const note of range(length * 2)) {
    const x = note / 2 - length / 2 + 0.25;
    const [paint, roll] = [cycle(PAINTS, note * 2 + index), scatter(note + index, -0.3, 0.3)];
    kit.panel([0.24, 0.24], paint, { at: [x, 0.3, 0.445], roll, even: true });
    kit.panel([0.26, 0.3], cycle(PAINTS, note + index), {
      at: [x, 0.605, scatter(note, -0.22, 0.22)],
      pitch: -PI / 2,
      roll,
    });
  }
}

function paintTins(kit: Kit): void {
  for (const [index, at] of (
    [
      [-0.22, 0, 0.18],
      [0.22, 0, 0.18],
      [0, 0, -0.2],
      [0, 0.33, 0.05],
    ] as const
  ).entries()) {
    const paint = cycle([CORAL, SUN, MINT, CORAL], index);
    kit.group({ at }, () => {
      kit.cylinder(0.21, 0.32, PALETTE.steel, { sides: 12 });
      kit.cylinder(0.217, 0.18, paint, { at: [0, 0.06, 0], sides: 12 });
      kit.cylinder(0.16, 0.02, paint, { at: [0, 0.315, 0], sides: 12 });
    });
  }
}

function beanbag(kit: Kit, colour: string): void {
  kit.group({ yaw: PI / 4 }, () => {
    kit.box([0.8, 0.34, 0.8], colour, { bevel: 0.17, corner: 0.32 });
    kit.box([0.78, 0.52, 0.32], colour, { at: [0, 0.14, -0.18], pitch: -0.3, bevel: 0.16 });
    kit.box([0.34, 0.3, 0.1], mix(colour, PALETTE.white, 0.7), {
      at: [0.1, 0.32, 0.06],
      pitch: -0.5,
      roll: 0.3,
      bevel: 0.05,
      even: true,
    });
  });
}

/** A paper clip, on a plinth. */
function sculpture(kit: Kit): void {
  kit.box([0.84, 0.4, 0.84], PALETTE.white, { bevel: 0.05 });
  kit.group({ at: [0, 0.62, 0], yaw: PI / 4, roll: -0.9, even: true }, () => {
    for (const [x, from, to] of [
      [-0.14, -0.2, 0.22],
      [0.14, -0.2, 0.14],
      [0.05, -0.1, 0.22],
    ] as const)
      kit.limb([x, from, 0], [x, to, 0], 0.032, SUN);
    kit.hoop(0.14, 0.032, SUN, { at: [0, -0.2, 0], arc: PI, roll: PI, sides: 6 });
    kit.hoop(0.095, 0.032, SUN, { at: [-0.045, 0.22, 0], arc: PI, sides: 6 });
  });
}

function paperRolls(kit: Kit): void {
  kit.box([0.8, 0.42, 0.8], PALETTE.wood, { bevel: 0.05 });
  PAINTS.forEach((paint, roll) => {
    kit.group({ at: [0, 0.3, 0], yaw: roll * 1.26 }, () =>
      kit.cylinder(0.11, scatter(roll, 0.4, 0.58), paint, { at: [0, 0, 0.18], pitch: 0.12 }),
    );
  });
}
