// Each stands on the origin, and fills one tile unless it says otherwise.
import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, PI, range, SIDES, TAU } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { SUIT } from './colours.ts';

const WATER = '#8fd6f5';

export function gong(kit: Kit): void {
  for (const side of SIDES) {
    kit.box([0.16, 0.1, 0.5], PALETTE.walnut, { at: [side * 0.56, 0, 0] });
    kit.box([0.11, 1.5, 0.13], PALETTE.walnut, { at: [side * 0.56, 0, 0] });
    kit.limb([side * 0.2, 1.5, 0], [side * 0.16, 1.24, 0], 0.016, SUIT.midnight);
    kit.ball(0.09, SUIT.gold, { at: [side * 0.72, 1.56, 0] });
  }
  kit.box([1.4, 0.13, 0.17], PALETTE.walnut, { at: [0, 1.48, 0] });
  kit.group({ at: [0, 0.82, 0], even: true }, () => {
    kit.cylinder(0.46, 0.07, SUIT.gold, { pitch: PI / 2, sides: 24 });
    kit.ring(0.3, 0.34, SUIT.brass, { at: [0, 0, 0.075] });
    kit.ball(0.17, SUIT.brass, { at: [0, 0, 0.07], scale: [1, 1, 0.45] });
  });
  kit.limb([0.32, 0.03, 0.34], [0.46, 0.6, 0.16], 0.025, PALETTE.wood);
  kit.ball(0.1, SUIT.coral, { at: [0.47, 0.66, 0.15] });
}

export function waterCooler(kit: Kit): void {
  kit.box([0.62, 0.76, 0.6], PALETTE.white, { bevel: 0.07 });
  kit.box([0.38, 0.26, 0.04], PALETTE.steel, { at: [0, 0.36, 0.29] });
  for (const side of SIDES)
    kit.box([0.07, 0.08, 0.1], side > 0 ? SUIT.coral : SUIT.navy, { at: [side * 0.09, 0.52, 0.33] });
  kit.cylinder(0.25, 0.36, WATER, { at: [0, 0.78, 0], even: true });
  kit.ball(0.25, WATER, { at: [0, 1.12, 0], cut: PI / 2, scale: [1, 0.5, 1], even: true });
  kit.cylinder(0.26, 0.04, mix(WATER, PALETTE.white, 0.5), { at: [0, 0.94, 0], even: true });
}

/** About half a tile tall. */
export function trophy(kit: Kit): void {
  kit.box([0.22, 0.08, 0.22], SUIT.midnight);
  kit.group({ even: true }, () => {
    kit.cylinder(0.08, 0.16, SUIT.gold, { at: [0, 0.08, 0], top: 0.025 });
    kit.cylinder(0.07, 0.24, SUIT.gold, { at: [0, 0.22, 0], top: 0.16, sides: 10 });
    kit.cylinder(0.13, 0.01, mix(SUIT.gold, PALETTE.walnut, 0.6), { at: [0, 0.455, 0] });
    for (const side of SIDES) kit.hoop(0.07, 0.02, SUIT.brass, { at: [side * 0.16, 0.35, 0] });
  });
}

export function sideboard(kit: Kit, width: number): void {
  kit.box([width - 0.08, 0.42, 0.84], PALETTE.walnut);
  kit.box([width - 0.02, 0.06, 0.9], PALETTE.wood, { at: [0, 0.42, 0] });
  for (const door of range(width * 2))
    kit.box([0.4, 0.28, 0.03], PALETTE.wood, { at: [(door + 0.5) / 2 - width / 2, 0.08, 0.42], bevel: 0 });
}

export function prizeWheel(kit: Kit): void {
  const slices = 10;
  kit.box([0.8, 0.14, 0.6], SUIT.navy);
  kit.box([0.14, 0.9, 0.1], SUIT.chrome, { at: [0, 0.1, -0.08] });
  kit.group({ at: [0, 0.92, 0], pitch: -0.15, even: true }, () => {
    kit.cylinder(0.52, 0.06, SUIT.gold, { pitch: PI / 2, sides: 20 });
    for (const slice of range(slices)) {
      const colour = cycle([SUIT.coral, PALETTE.paper, SUIT.money, PALETTE.paper, SUIT.navy], slice);
      kit.disc(0.46, colour, { at: [0, 0, 0.065], roll: (slice * TAU) / slices, arc: TAU / slices });
    }
    kit.ball(0.08, SUIT.gold, { at: [0, 0, 0.07] });
    kit.cylinder(0.08, 0.2, SUIT.midnight, { at: [0, 0.62, 0.1], roll: PI, top: 0.01 });
  });
}

export function golfBag(kit: Kit): void {
  kit.box([0.92, 0.1, 0.92], PALETTE.leaf, { corner: 0.25 });
  kit.group({ at: [-0.16, 0.1, -0.14], roll: 0.08 }, () => {
    kit.cylinder(0.19, 0.56, PALETTE.paper, { top: 0.21 });
    kit.cylinder(0.22, 0.14, SUIT.coral, { at: [0, 0.3, 0] });
    for (const club of range(3)) {
      const [x, y] = [(club - 1) * 0.12, 0.72 + (club % 2) * 0.06];
      kit.limb([x / 2, 0.5, 0], [x, y, 0], 0.016, PALETTE.steel);
      kit.ball(0.06, club === 1 ? SUIT.midnight : PALETTE.steel, { at: [x + 0.03, y, 0.02], scale: [1.3, 0.8, 0.8] });
    }
  });
  kit.cylinder(0.09, 0.01, SUIT.midnight, { at: [0.24, 0.1, 0.1] });
  kit.ball(0.055, PALETTE.white, { at: [0.02, 0.15, 0.3], even: true });
}

/** The figures, as a sculpture. */
export function risingBars(kit: Kit): void {
  kit.box([0.9, 0.14, 0.86], PALETTE.white);
  [SUIT.stripe, SUIT.navy, SUIT.money].forEach((colour, bar) => {
    kit.box([0.4, 0.22 + bar * 0.26, 0.23], colour, { at: [0, 0.14, (1 - bar) * 0.26] });
  });
}

/** Boxes of brochures that nobody has asked for. */
export function brochures(kit: Kit): void {
  for (const box of range(3)) {
    kit.group({ at: [box < 2 ? (box - 0.5) * 0.44 : 0, box < 2 ? 0 : 0.4, 0], yaw: box < 2 ? 0 : 0.4 }, () => {
      kit.box([0.42, 0.4, box < 2 ? 0.84 : 0.6], PALETTE.paper);
      kit.box([0.43, 0.12, box < 2 ? 0.85 : 0.61], box % 2 ? SUIT.navy : SUIT.coral, { at: [0, 0.16, 0], bevel: 0 });
    });
  }
}

export function telephone(kit: Kit, colour: string): void {
  kit.box([0.24, 0.09, 0.2], colour);
  kit.limb([-0.11, 0.15, 0], [0.11, 0.15, 0], 0.03, colour);
  for (const side of SIDES) kit.ball(0.055, colour, { at: [side * 0.12, 0.125, 0] });
}

/** First prize, with its bow on. It is two tiles long. */
export function convertible(kit: Kit): void {
  kit.box([1.96, 0.1, 0.96], SUIT.midnight, { corner: 0.3 });
  kit.box([1.7, 0.3, 0.72], SUIT.coral, { at: [0, 0.2, 0], bevel: 0.11, corner: 0.22 });
  kit.box([0.66, 0.04, 0.54], SUIT.midnight, { at: [-0.22, 0.47, 0], corner: 0.1 });
  kit.box([0.05, 0.26, 0.6], WATER, { at: [0.18, 0.48, 0], roll: 0.4, even: true });
  for (const side of SIDES) {
    kit.box([0.12, 0.2, 0.23], PALETTE.paper, { at: [-0.42, 0.46, side * 0.14], roll: 0.2, bevel: 0.05 });
    kit.ball(0.075, SUIT.brass, { at: [0.82, 0.38, side * 0.21], even: true });
    kit.hoop(0.09, 0.04, SUIT.gold, { at: [0.54, 0.6, side * 0.11], yaw: PI / 2, even: true });
    for (const end of SIDES) {
      kit.group({ at: [end * 0.52, 0.26, side * 0.27], pitch: (side * PI) / 2 }, () => {
        kit.cylinder(0.17, 0.13, PALETTE.ink);
        kit.cylinder(0.09, 0.145, SUIT.chrome, { even: true });
      });
    }
  }
  kit.box([0.12, 0.02, 0.66], SUIT.gold, { at: [0.54, 0.495, 0], even: true });
  kit.box([0.08, 0.07, 0.6], SUIT.chrome, { at: [0.85, 0.2, 0] });
}

/** The blower that the dancing tube stands on. */
export function blower(kit: Kit): void {
  kit.cylinder(0.44, 0.26, SUIT.midnight);
  kit.cylinder(0.3, 0.08, PALETTE.steel, { at: [0, 0.26, 0] });
}
