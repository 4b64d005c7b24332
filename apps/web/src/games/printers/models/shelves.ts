// A rolling shelf is a row of bays, each one tile long. They and their rail run along z.
import { LYING } from '../../../office/floor-marks.ts';
import { INK_WIDTH } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, PI, range, SIDES, scatter, TAU } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { laneTile } from './hazards.ts';

export const LOADS = ['folders', 'boxes', 'scrolls'] as const;
export const ENDS = ['near', 'far'] as const;
type End = (typeof ENDS)[number];
export type BayPart = (typeof LOADS)[number] | End | `${End}Crank` | `${End}Lamp`;

/** Low enough that a face, or a printer's, shows over it. */
const HEIGHT = 0.84;
const WIDTH = 0.84;
const GAUGE = 0.27;
const OAK = '#f2b566';
const SPINES = [PALETTE.paper, '#e9806e', '#5fb0a5', '#ffe2a1', '#7f9fd6'] as const;

export function shelfBay(kit: Kit<BayPart>): void {
  kit.group({ ink: INK_WIDTH, even: true }, () => {
    kit.box([WIDTH - 0.1, HEIGHT - 0.14, 1], '#70462f', { at: [0, 0.12, 0], bevel: 0 });
    kit.box([WIDTH, 0.1, 1], PALETTE.slate, { at: [0, 0.07, 0], bevel: 0 });
    kit.box([WIDTH, 0.07, 1], OAK, { at: [0, HEIGHT - 0.07, 0], bevel: 0 });
  });
  for (const side of SIDES) kit.group({ yaw: (side * PI) / 2 }, () => face(kit, side));
  kit.group({ at: [0, HEIGHT, 0], even: true }, () => {
    kit.part('folders', [0, 0, 0], () => folders(kit));
    kit.part('boxes', [0, 0, 0], () => boxes(kit));
    kit.part('scrolls', [0, 0, 0], () => scrolls(kit));
  });
  for (const end of ENDS)
    kit.part(end, [0, 0, 0], () => kit.group({ yaw: end === 'far' ? 0 : PI }, () => cap(kit, end)));
}

function face(kit: Kit, variety: number): void {
  kit.box([0.06, HEIGHT - 0.2, 0.06], OAK, { at: [-0.47, 0.15, WIDTH / 2 - 0.03], bevel: 0 });
  kit.box([1, 0.05, 0.06], OAK, { at: [0, 0.445, WIDTH / 2 - 0.03], bevel: 0, even: true });
  for (const file of range(10)) {
    const at = [-0.33 + (file % 5) * 0.18, file < 5 ? 0.17 : 0.495, WIDTH / 2 - 0.05] as const;
    kit.group({ at, even: true }, () => {
      kit.box([0.155, scatter(file + variety, 0.21, 0.26), 0.06], cycle(SPINES, file + (file >> 2)), { bevel: 0 });
      kit.panel([0.08, 0.07], PALETTE.white, { at: [0, 0.14, 0.032] });
    });
  }
  for (const along of SIDES)
    kit.cylinder(0.09, 0.07, PALETTE.ink, { at: [along * 0.27, 0.09, WIDTH / 2 - 0.05], pitch: PI / 2 });
}

function cap(kit: Kit<BayPart>, end: End): void {
  kit.box([WIDTH + 0.06, HEIGHT + 0.02, 0.1], PALETTE.deep, { at: [0, 0.05, 0.43], ink: INK_WIDTH, even: true });
  kit.part(`${end}Crank`, [0, 0.5, 0.52], () =>
    kit.group({ at: [0, 0.5, 0.52], even: true }, () => {
      kit.hoop(0.2, 0.035, PALETTE.paper, { sides: 12 });
      for (const spoke of range(3)) kit.box([0.05, 0.2, 0.04], PALETTE.paper, { roll: (spoke * TAU) / 3, bevel: 0 });
      kit.ball(0.06, OAK, { at: [0, 0.2, 0.04] });
    }),
  );
  kit.part(`${end}Lamp`, [0, HEIGHT + 0.07, 0.4], () =>
    kit.ball(0.12, PALETTE.white, { at: [0, HEIGHT + 0.07, 0.4], cut: PI / 2, glow: true, ink: 0.03, sides: 10 }),
  );
}

function folders(kit: Kit): void {
  kit.box([0.58, 0.1, 0.66], '#c98f58', { bevel: 0, ink: 0.02 });
  for (const folder of range(6))
    kit.box([0.48, 0.17, 0.05], cycle(SPINES, folder), { at: [0, 0.02, -0.24 + folder * 0.1], pitch: -0.3, bevel: 0 });
}

function boxes(kit: Kit): void {
  for (const side of SIDES) {
    kit.group({ at: [side * 0.05, 0, side * 0.18], yaw: side * 0.12 }, () => {
      kit.box([0.5, 0.12, 0.29], PALETTE.paper, { bevel: 0, ink: 0.02 });
      kit.box([0.53, 0.04, 0.32], side > 0 ? SPINES[1] : SPINES[2], { at: [0, 0.12, 0], bevel: 0 });
    });
  }
}

function scrolls(kit: Kit): void {
  for (const scroll of range(3)) {
    kit.group({ at: [0.3, 0.08, -0.2 + scroll * 0.2], yaw: scatter(scroll, -0.15, 0.15), roll: PI / 2 }, () => {
      kit.cylinder(0.08, 0.6, PALETTE.paper, { ink: 0.02 });
      kit.cylinder(0.085, 0.07, SPINES[1], { at: [0, 0.26, 0] });
    });
  }
}

export function railTile(kit: Kit): void {
  kit.group({ ...LYING, glow: true }, () => {
    kit.panel([0.9, 1], PALETTE.ink, { opacity: 0.16 });
    for (const sleeper of [-1 / 3, 0, 1 / 3])
      kit.panel([0.78, 0.11], PALETTE.coffee, { at: [0, sleeper, 0], opacity: 0.5 });
    for (const side of SIDES) {
      kit.panel([0.13, 1], PALETTE.ink, { at: [side * GAUGE, 0, 0], opacity: 0.8 });
      kit.panel([0.07, 1], PALETTE.steel, { at: [side * GAUGE, 0, 0] });
    }
  });
}

export function warningTile(kit: Kit): void {
  laneTile(kit, PALETTE.amber, 1);
}
