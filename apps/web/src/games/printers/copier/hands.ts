// What the big copier holds. Each faces +z, and its wrist is a little behind its origin.
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { COPIER_COLOURS, COPIER_INK } from './body.ts';
import { lettering } from './lettering.ts';
import { words } from './words.ts';

/** The side of the stamp's rubber, and how far above it the fist is. */
export const STAMP_SIZE = { width: 2.6, height: 1.75 } as const;
export const STAMP_INK = '#d92a3c';

/** One rib of a hose of an arm. It is white, to be tinted. */
export function rib(kit: Kit): void {
  kit.ball(0.27, PALETTE.white, { ink: 0.04, even: true });
}

function fist(kit: Kit, at: Vec3): void {
  kit.group({ at, even: true }, () => {
    kit.ball(0.52, PALETTE.white);
    for (const finger of range(3)) {
      const y = 0.25 - finger * 0.25;
      kit.limb([-0.26, y, 0.42], [0.26, y, 0.42], 0.14, PALETTE.white, { ink: 0.025 });
    }
  });
}

/** The origin is the middle of the rubber's underside. */
export function stampHand(kit: Kit): void {
  const { width, height } = STAMP_SIZE;
  kit.group({ ink: COPIER_INK }, () => {
    kit.box([width - 0.1, 0.2, width - 0.1], STAMP_INK, { even: true });
    kit.box([width, 0.8, width], '#c98a52', { at: [0, 0.2, 0], bevel: 0.12 });
    kit.cylinder(0.42, 0.5, PALETTE.walnut, { at: [0, 1, 0], top: 0.24 });
    fist(kit, [0, height, 0]);
    kit.ball(0.34, PALETTE.walnut, { at: [0, height + 0.68, 0] });
  });
  for (const yaw of [0, -PI / 2]) {
    kit.group({ yaw }, () => {
      kit.panel([2.25, 0.62], PALETTE.paper, { at: [0, 0.6, width / 2 + 0.01], glow: true });
      lettering(kit, words.denied, [2.1, 0.62], STAMP_INK, { at: [0, 0.6, width / 2 + 0.02] });
    });
  }
}

export function mugHand(kit: Kit): void {
  kit.group({ ink: COPIER_INK }, () => {
    fist(kit, [0, 0, 0]);
    kit.group({ at: [-0.92, -0.5, 0.1] }, () => {
      kit.cylinder(0.62, 1.2, PALETTE.paper, { even: true });
      kit.cylinder(0.52, 0.02, PALETTE.coffee, { at: [0, 1.2, 0], ink: 0 });
      words.mug.forEach((line, row) => {
        lettering(kit, line, [0.95, 0.4], COPIER_COLOURS.dark, { at: [0, 0.92 - row * 0.38, 0.63] });
      });
    });
  });
}
