import { LYING } from '../../../office/floor-marks.ts';
import { INK_WIDTH } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, SIDES, type Vec2 } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { badge, layer, wrenchBadge } from './stickers.ts';

const RUBBER = '#454a72';

/** Seen isometrically a chevron reads as an L, so belts carry whole arrows. It points down. */
const ARROW: readonly Vec2[] = [
  [-0.09, 0.3],
  [-0.09, 0],
  [-0.27, 0],
  [0, -0.33],
  [0.27, 0],
  [0.09, 0],
  [0.09, 0.3],
];

/** A belt lies flush with the floor, so that rings and shadows show on it. */
export function beltTile(kit: Kit): void {
  kit.panel([1.004, 1.004], RUBBER, { ...LYING, glow: true });
}

export type TreadPart = 'arrow' | 'slat';

/** It runs along +z. The arrow is white, to be tinted. */
export function beltTread(kit: Kit<TreadPart>): void {
  kit.part('slat', [0, 0, 0], () => kit.panel([0.84, 0.05], '#343859', { ...LYING, glow: true }));
  kit.part('arrow', [0, 0, 0], () => kit.polygon(ARROW, PALETTE.white, { ...LYING, glow: true }));
}

/** Along the +z edge of a tile. */
export function beltRail(kit: Kit): void {
  kit.box([1, 0.07, 0.1], PALETTE.steel, { at: [0, 0, 0.45], bevel: 0, even: true });
  kit.box([1.04, 0.05, 0.05], PALETTE.ink, { at: [0, 0, 0.515], bevel: 0 });
  kit.cylinder(0.028, 0.08, PALETTE.slate, { at: [0, 0, 0.45] });
}

export type ChutePart = 'flap';

/** Its mouth faces +z. It is blue and yellow, like everything that gives a tool. */
export function chute(kit: Kit<ChutePart>): void {
  kit.group({ ink: INK_WIDTH }, () => {
    kit.box([0.94, 0.95, 0.86], PALETTE.blue, { bevel: 0.1 });
    kit.cylinder(0.24, 0.34, mix(PALETTE.blue, PALETTE.white, 0.3), { at: [0, 0.92, 0], top: 0.5 });
    kit.box([0.72, 0.06, 0.42], PALETTE.yellow, { at: [0, 0.08, 0.55], pitch: 0.35, even: true });
  });
  kit.cylinder(0.42, 0.02, PALETTE.ink, { at: [0, 1.255, 0] });
  kit.panel([0.68, 0.56], PALETTE.ink, { at: [0, 0.46, 0.435] });
  kit.part('flap', [0, 0.76, 0.45], () => kit.box([0.64, 0.4, 0.04], PALETTE.yellow, { at: [0, 0.36, 0.45] }));
  for (const side of SIDES)
    kit.group({ at: [side * 0.475, 0.5, 0], yaw: (side * PI) / 2, scale: 0.62, glow: true }, () => wrenchBadge(kit));
}

/** The warning that belts will turn round. */
export function turnSign(kit: Kit<'turn'>): void {
  kit.part('turn', [0, 0, 0], () =>
    kit.group({ glow: true }, () => {
      badge(
        kit,
        [
          [0, 0.48],
          [-0.48, 0],
          [0, -0.48],
          [0.48, 0],
        ],
        PALETTE.amber,
      );
      for (const side of SIDES)
        kit.group(layer(3), () =>
          kit.polygon(ARROW, PALETTE.ink, {
            at: [side * 0.03, side * 0.13, 0],
            roll: (side * PI) / 2,
            scale: [0.5, 0.72, 1],
          }),
        );
    }),
  );
}
