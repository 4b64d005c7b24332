import type { UpgradeName } from '@out-of-order/games/bungeoppang';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

const { paper, white, teal, yellow, red, blue, steel, ink, walnut } = PALETTE;

/** What each upgrade puts on the counter. Each is about half a tile wide, and stands on the origin. */
export const TRINKETS: Readonly<Record<UpgradeName, (kit: Kit) => void>> = {
  moulds(kit) {
    for (const iron of range(2)) kit.cylinder(0.24, 0.1, '#4d4a68', { at: [iron * 0.05, iron * 0.12, 0] });
  },
  bag(kit) {
    for (const spare of range(3))
      kit.box([0.42, 0.05, 0.34], '#fff3d0', { at: [0, spare * 0.06, 0], yaw: spare * 0.25 });
  },
  timer(kit) {
    kit.ball(0.2, paper, { at: [0, 0.24, 0], scale: [1, 1.3, 1] });
    kit.hoop(0.2, 0.025, red, { at: [0, 0.22, 0], pitch: PI / 2 });
  },
  radio(kit) {
    kit.box([0.54, 0.38, 0.2], teal, { bevel: 0.06 });
    kit.disc(0.12, paper, { at: [-0.1, 0.19, 0.105], ink: 0 });
    kit.limb([0.15, 0.36, 0], [0.28, 0.75, 0], 0.015, steel);
  },
  'tip-jar'(kit) {
    kit.cylinder(0.19, 0.42, '#d6f1ff', { top: 0.16, foot: yellow });
    kit.cylinder(0.1, 0.03, yellow, { at: [0, 0.5, 0], pitch: 1.2 });
  },
  sign(kit) {
    kit.cylinder(0.03, 0.4, walnut);
    kit.slab(
      [
        [-0.25, -0.15],
        [0.12, -0.15],
        [0.3, 0],
        [0.12, 0.15],
        [-0.25, 0.15],
      ],
      0.03,
      yellow,
      { at: [0, 0.5, 0.04], pitch: -0.6 },
    );
  },
  oil(kit) {
    kit.lathe(
      [
        [0, 0],
        [0.15, 0],
        [0.15, 0.32],
        [0.05, 0.46],
        [0.05, 0.6],
        [0, 0.6],
      ],
      '#cfe06a',
    );
    kit.cylinder(0.06, 0.07, red, { at: [0, 0.6, 0] });
  },
  gas(kit) {
    kit.box([0.36, 0.46, 0.36], blue, { bevel: 0.1, corner: 0.18 });
    kit.hoop(0.09, 0.025, ink, { at: [0, 0.52, 0] });
  },
  glaze(kit) {
    kit.cylinder(0.15, 0.24, white, { top: 0.22 });
    kit.cylinder(0.18, 0.02, '#ff8fb8', { at: [0, 0.24, 0], ink: 0 });
    kit.limb([0, 0.24, 0], [0.18, 0.58, -0.05], 0.025, walnut);
  },
};

/** It covers a mould that has yet to be bought. */
export function lid(kit: Kit): void {
  kit.detail = 2;
  kit.ball(0.94, '#8d96b8', { cut: PI / 2, scale: [1, 0.25, 1], ink: 0.02 });
  kit.ball(0.13, ink, { at: [0, 0.28, 0] });
}
