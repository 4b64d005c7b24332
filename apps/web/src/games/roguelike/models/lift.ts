import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec2, Vec3 } from '../../../stage/maths.ts';
import { PI, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

export type LiftPart = 'rails' | 'car' | 'leftDoor' | 'rightDoor';

const HEIGHT = 1.25;
const FRAME = '#9aa6d8';
const EXIT_LETTERS: readonly (readonly Vec2[])[] = [
  [
    [-0.22, 0.1],
    [-0.34, 0.1],
    [-0.34, -0.1],
    [-0.22, -0.1],
  ],
  [
    [-0.34, 0],
    [-0.24, 0],
  ],
  [
    [-0.12, 0.1],
    [0.03, -0.1],
  ],
  [
    [0.03, 0.1],
    [-0.12, -0.1],
  ],
  [
    [0.13, 0.1],
    [0.13, -0.1],
  ],
  [
    [0.22, 0.1],
    [0.37, 0.1],
  ],
  [
    [0.295, 0.1],
    [0.295, -0.1],
  ],
];

/** It climbs the outside of the tower, so that it can stop at any row and hides no tile. */
export function lift(kit: Kit<LiftPart>): void {
  kit.part('rails', [0, 0, 0], () => {
    for (const z of [-0.4, 0.4])
      kit.box([0.09, 6, 0.09], '#4a55a0', { at: [-0.5, -6.1, z], glow: true, foot: '#1d2152' });
  });
  kit.part('car', [0, 0, 0], () => {
    kit.box([1.16, 0.24, 1.08], FRAME, { at: [0, -0.22, 0], bevel: 0.06, ink: 0.025 });
    kit.panel([0.96, 0.88], '#ffe9ae', { at: [0, 0.025, 0], pitch: -PI / 2, glow: true });
    kit.box([1.08, HEIGHT, 0.1], FRAME, { at: [0.04, 0, -0.5], ink: 0.025 });
    kit.panel([0.86, HEIGHT - 0.15], '#ffd27a', { at: [0.04, HEIGHT / 2 - 0.05, -0.44], glow: true, foot: '#fff8dc' });
    kit.box([0.8, 0.04, 0.04], '#e09a48', { at: [0.04, 0.45, -0.42], glow: true });
    kit.limb([0.54, 0.42, -0.45], [0.54, 0.42, 0.48], 0.03, PALETTE.steel);
    kit.limb([0.54, 0, 0.48], [0.54, 0.42, 0.48], 0.03, PALETTE.steel);
    for (const side of SIDES) {
      const hinge: Vec3 = [side * 0.52, 0, 0.48];
      kit.part(side < 0 ? 'leftDoor' : 'rightDoor', hinge, () => {
        kit.box([0.52, 0.42, 0.04], PALETTE.steel, { at: [side * 0.26, 0.02, 0.48] });
      });
    }
    kit.group({ at: [0.1, HEIGHT + 0.1, -0.32], pitch: -0.7, glow: true }, () => exitSign(kit));
  });
}

function exitSign(kit: Kit): void {
  kit.box([1.08, 0.03, 0.46], '#d9ffe9', { pitch: PI / 2, corner: 0.1, ink: 0.025 });
  kit.box([1, 0.04, 0.38], '#14a85e', { pitch: PI / 2, corner: 0.08 });
  for (const line of EXIT_LETTERS) kit.stroke(line, 0.062, PALETTE.white, { at: [0, 0, 0.05] });
}
