import type { Filling } from '@out-of-order/games/bungeoppang';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { PI, range, SIDES } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { FILLING_COLOURS, HEAPS } from './fillings.ts';

const INK = 0.024;
const KRAFT = '#fff3d0';
export const STOVE_RED = '#d9543f';

export function tub(kit: Kit<'border'>, filling: Filling): void {
  kit.part('border', [0, 0, 0], () =>
    kit.box([2.16, 0.08, 1.44], PALETTE.yellow, { at: [0, 0.28, 0], corner: 0.44, ink: 0.04, glow: true }),
  );
  kit.box([1.7, 0.36, 1], PALETTE.paper, { bevel: 0.08, corner: 0.3, ink: INK });
  kit.box([1.82, 0.1, 1.1], PALETTE.white, { at: [0, 0.33, 0], bevel: 0.05, corner: 0.32, ink: INK, even: true });
  kit.box([1.56, 0.04, 0.86], mix(FILLING_COLOURS[filling], PALETTE.coffee, 0.2), { at: [0, 0.4, 0], corner: 0.24 });
  kit.group({ at: [0, 0.45, 0], scale: [1.08, 1, 0.85] }, () => HEAPS[filling](kit, 0.42));
}

/** Its spout points to -x. */
export function kettle(kit: Kit): void {
  const enamel = '#6cc0ba';
  const belly: Vec2[] = [
    [0, 0],
    [0.6, 0],
    [0.71, 0.1],
    [0.75, 0.3],
    [0.7, 0.58],
    [0.56, 0.82],
    [0.42, 0.92],
  ];
  kit.detail = 1.6;
  kit.group({ ink: INK }, () => {
    kit.lathe(belly, enamel, { sides: 14, foot: PALETTE.teal });
    kit.cylinder(0.22, 0.8, enamel, { at: [-0.55, 0.3, 0], top: 0.1, roll: 0.75 });
    kit.hoop(0.56, 0.045, PALETTE.ink, { at: [0, 0.8, 0], arc: PI, pitch: -0.6, scale: [1, 1.3, 1] });
    kit.limb([-0.2, 1.4, -0.42], [0.2, 1.4, -0.42], 0.09, STOVE_RED);
  });
  kit.hoop(0.43, 0.05, PALETTE.white, { at: [0, 0.92, 0], pitch: PI / 2, sides: 14 });
  kit.cylinder(0.42, 0.03, '#ffe6a6', { at: [0, 0.91, 0], even: true });
  kit.ball(0.1, '#ffe6a6', { at: [-1.1, 0.89, 0], even: true });
  kit.ball(0.1, '#e6fbf6', { at: [-0.28, 0.6, 0.62], scale: [1.5, 0.7, 0.25], roll: -0.3, yaw: -0.4, glow: true });
}

export function paperBag(kit: Kit): void {
  const [half, teeth] = [1.2, 19];
  const side = (height: number): Vec2[] => [
    [-half, 0],
    [half, 0],
    ...range(teeth).map((tooth): Vec2 => [half - (2 * half * tooth) / (teeth - 1), height + (tooth % 2) * 0.09]),
  ];
  kit.box([2 * half - 0.04, 0.4, 1.1], PALETTE.coffee, { at: [0, 0, -0.07] });
  for (const [height, z, colour] of [
    [0.85, 0.62, KRAFT],
    [1.2, -0.66, mix(KRAFT, PALETTE.wood, 0.5)],
  ] as const) {
    kit.polygon(side(height), colour, {
      at: [0, 0, z],
      glow: true,
      foot: mix(colour, z > 0 ? PALETTE.wood : PALETTE.coffee, z > 0 ? 0.35 : 0.9),
    });
    kit.stroke([...side(height), [-half, 0]], 0.04, PALETTE.ink, { at: [0, 0, z + 0.01], glow: true });
  }
  for (const end of SIDES) {
    kit.limb([end * half, 0.85, 0.62], [end * half, 1.2, -0.66], 0.022, PALETTE.ink);
    kit.stroke(
      [
        [end * half, 0],
        [end * (half - 0.22), 0.3],
        [end * (half - 0.22), 0.82],
      ],
      0.025,
      PALETTE.wood,
      { at: [0, 0, 0.625], glow: true },
    );
  }

  kit.group({ at: [0, 0.46, 0.65], glow: true }, () => {
    kit.disc(0.36, STOVE_RED, { scale: [1.35, 1, 1] });
    kit.disc(0.2, KRAFT, { at: [-0.08, 0, 0.01], scale: [1.15, 0.9, 1] });
    kit.polygon(
      [
        [0.08, 0],
        [0.32, -0.18],
        [0.32, 0.18],
      ],
      KRAFT,
      { at: [0, 0, 0.01] },
    );
    kit.disc(0.03, STOVE_RED, { at: [-0.2, 0.04, 0.02] });
  });
}

export function coin(kit: Kit): void {
  kit.cylinder(1, 0.3, PALETTE.yellow, { pitch: 0.6, ink: 0.14, even: true });
  kit.cylinder(0.62, 0.36, '#ffe48a', { pitch: 0.6, glow: true });
}
