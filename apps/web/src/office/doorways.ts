import type { Kit } from '../stage/kit/kit.ts';
import { PI, range, SIDES } from '../stage/maths.ts';
import { PALETTE } from '../stage/palette.ts';

// The ways from the main office to its other places. Both stand against a wall, and face +z.

export function liftDoors(kit: Kit): void {
  kit.box([1.5, 1.72, 0.1], PALETTE.slate, { at: [0, 0, 0.05] });
  kit.panel([0.1, 1.5], '#ffe6a0', { at: [0, 0.77, 0.105], glow: true });
  for (const side of SIDES) kit.box([0.58, 1.5, 0.05], PALETTE.steel, { at: [side * 0.32, 0.02, 0.11] });
  kit.box([0.7, 0.26, 0.08], '#272c66', { at: [0, 1.74, 0.06], even: true });
  kit.disc(0.09, '#ffeebb', { at: [0, 1.87, 0.105], glow: true });
  kit.disc(0.075, '#272c66', { at: [0.05, 1.89, 0.11], glow: true });
  kit.box([0.14, 0.26, 0.05], PALETTE.steel, { at: [0.92, 0.9, 0.04] });
}

export function servingHatch(kit: Kit): void {
  const stripes = 8;
  kit.box([2.2, 1.1, 0.06], PALETTE.walnut, { at: [0, 0.78, 0.03] });
  kit.panel([2, 0.9], '#f0a85c', { at: [0, 1.3, 0.065], glow: true, foot: '#ffe2a0' });
  kit.box([2.3, 0.08, 0.26], PALETTE.wood, { at: [0, 0.78, 0.13] });
  for (const stripe of range(stripes)) {
    const colour = stripe % 2 ? PALETTE.paper : '#d9543f';
    const x = (stripe - (stripes - 1) / 2) * 0.3;
    kit.box([0.3, 0.04, 0.46], colour, { at: [x, 1.86, 0.2], pitch: 0.55, bevel: 0, even: true });
    kit.disc(0.15, colour, { at: [x, 1.76, 0.41], arc: PI, roll: PI });
  }
  for (const x of [-0.62, 0, 0.62]) {
    kit.ball(0.19, '#d9822e', { at: [x - 0.05, 1.02, 0.14], scale: [1.15, 0.85, 0.4] });
    kit.cylinder(0.14, 0.2, '#d9822e', { at: [x + 0.3, 1.02, 0.14], top: 0.04, roll: PI / 2, scale: [1, 1, 0.4] });
    kit.disc(0.025, PALETTE.coffee, { at: [x - 0.16, 1.06, 0.215] });
  }
}
