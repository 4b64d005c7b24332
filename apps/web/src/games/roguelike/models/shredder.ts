import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, scatter } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { ACCENTS, VIOLETS } from '../machine-colours.ts';
import { glare } from './glare.ts';
import type { MachinePart } from './vacuum.ts';

const TEETH = 5;

/** All mouth, and low enough to hide nothing behind it. */
export function shredder(kit: Kit<MachinePart>): void {
  kit.group({ scale: [0.72, 0.62, 0.72], at: [0, 0, 0.08], ink: 0.03 }, () => {
    for (const side of SIDES) {
      kit.box([0.28, 0.2, 0.55], VIOLETS.deep, { at: [side * 0.3, 0, 0.08], bevel: 0.08 });
      kit.part(side < 0 ? 'left' : 'right', [side * 0.45, 0.5, 0], () => claw(kit, side));
    }
    kit.box([0.9, 0.4, 0.74], mix(PALETTE.violet, VIOLETS.deep, 0.3), { at: [0, 0.12, 0], bevel: 0.1 });
    kit.box([0.8, 0.4, 0.58], '#ff3f5a', { at: [0, 0.42, 0], glow: true, foot: '#a01850' });
    for (const tooth of range(TEETH)) {
      const x = (tooth - 2) * 0.16;
      kit.cylinder(0.075, 0.17, PALETTE.white, { at: [x, 0.5, 0.32], top: 0.01, sides: 4, even: true, ink: 0 });
      kit.box([0.06, scatter(tooth, 0.22, 0.36), 0.02], PALETTE.white, {
        at: [x * 0.7, 0.48, 0.39],
        pitch: PI - 0.35,
        even: true,
        ink: 0,
      });
    }
    kit.part('head', [0, 0.68, -0.34], () => kit.group({ at: [0, 0.68, -0.34], pitch: -0.5 }, () => head(kit)));
  });
}

function claw(kit: Kit, side: number): void {
  kit.limb([side * 0.45, 0.5, 0], [side * 0.58, 0.48, 0.2], 0.07, VIOLETS.deep);
  for (const finger of SIDES) {
    kit.cylinder(0.07, 0.28, ACCENTS.shredder, {
      at: [side * 0.58, 0.5, 0.24],
      top: 0.015,
      roll: finger * 0.42 - side * 0.1,
    });
  }
}

function head(kit: Kit): void {
  kit.box([1.06, 0.5, 0.76], PALETTE.violet, { at: [0, 0, 0.36], bevel: 0.12 });
  kit.group({ ink: 0 }, () => {
    kit.box([0.86, 0.32, 0.06], '#1c1233', { at: [0, 0.11, 0.73] });
    kit.group({ at: [0, 0.35, 0.77] }, () => glare(kit, 0.21, 0.18));
    kit.box([0.94, 0.04, 0.64], ACCENTS.shredder, { at: [0, 0.48, 0.36], corner: 0.1, even: true });
    kit.box([0.76, 0.02, 0.14], PALETTE.ink, { at: [0, 0.515, 0.5] });
    for (const tooth of range(TEETH)) {
      kit.cylinder(0.085, 0.22, PALETTE.white, {
        at: [(tooth - 2) * 0.18, 0.04, 0.68],
        top: 0.01,
        roll: PI,
        sides: 4,
        even: true,
      });
    }
  });
  for (const page of range(3)) {
    kit.box([0.28, 0.2 + (page % 2) * 0.08, 0.025], PALETTE.white, {
      at: [(page - 1) * 0.2, 0.48, 0.5 + (page % 2) * 0.04],
      roll: (1 - page) * 0.28,
      pitch: 0.5,
      even: true,
    });
  }
}
