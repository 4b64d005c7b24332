import type { SnackKind } from '@out-of-order/games/roguelike';
import { TorusGeometry } from 'three';
import { paperCup } from '../../../office/cups.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec2, Vec3 } from '../../../stage/maths.ts';
import { cos, cycle, range, SIDES, scatter, sin, TAU } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

const CRUST = '#e09a48';
const SPRINKLES = [PALETTE.white, PALETTE.yellow, '#6fe0ff'] as const;
const PEPPERONI: readonly Vec2[] = [
  [-0.11, 0.14],
  [0.12, 0.1],
  [0, -0.11],
];
const SLICE: readonly Vec2[] = [
  [-0.31, 0.26],
  [0, -0.42],
  [0.31, 0.26],
  [0, 0.32],
];

/** Each is centred on the origin, and tipped towards the camera. */
export const SNACK_MODELS: Readonly<Record<SnackKind, (kit: Kit) => void>> = {
  coffee(kit) {
    kit.group({ at: [0, -0.2, 0.08], roll: -0.15, pitch: -0.4, ink: 0.03 }, () => paperCup(kit));
  },

  doughnut(kit) {
    kit.group({ pitch: -1 }, () => {
      kit.shape(new TorusGeometry(0.2, 0.115, 7, 16), CRUST, { ink: 0.03, even: true });
      kit.shape(new TorusGeometry(0.196, 0.098, 7, 16), '#ff8fb8', { at: [0, 0, 0.042], even: true });
      for (const sprinkle of range(10)) {
        const [angle, radius] = [(sprinkle * TAU) / 10, scatter(sprinkle, 0.17, 0.23)];
        const at: Vec3 = [cos(angle) * radius, sin(angle) * radius, 0.145];
        kit.panel([0.075, 0.028], cycle(SPRINKLES, sprinkle), { at, roll: sprinkle * 2, glow: true });
      }
    });
  },

  pizza(kit) {
    kit.group({ pitch: -0.95, roll: -0.35, ink: 0.03, even: true }, () => {
      kit.slab(SLICE, 0.05, '#ffd45c');
      for (const side of SIDES) kit.limb([side * 0.3, 0.28, 0.02], [0, 0.34, 0.02], 0.078, CRUST);
      for (const [x, y] of PEPPERONI) kit.disc(0.078, PALETTE.red, { at: [x, y, 0.05], ink: 0 });
    });
  },
};
