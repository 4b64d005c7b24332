import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { ACCENTS, VIOLETS } from '../machine-colours.ts';
import { glare } from './glare.ts';
import type { MachinePart } from './vacuum.ts';

/** It waddles, and its bottle slops. */
export function cooler(kit: Kit<MachinePart>): void {
  kit.group({ ink: 0.03 }, () => {
    for (const side of SIDES) kit.box([0.18, 0.1, 0.4], VIOLETS.deep, { at: [side * 0.16, 0, 0.04] });
    kit.box([0.54, 0.36, 0.48], VIOLETS.light, { at: [0, 0.08, 0], bevel: 0.07 });
    kit.part('head', [0, 0.44, 0], () =>
      kit.box([0.42, 0.36, 0.42], ACCENTS.cooler, { at: [0, 0.44, 0], bevel: 0.1, corner: 0.21, even: true }),
    );
  });
  kit.box([0.44, 0.2, 0.03], '#1c1233', { at: [0, 0.18, 0.24] });
  kit.group({ at: [0, 0.34, 0.27] }, () => glare(kit, 0.11, 0.1));
}

export function puddle(kit: Kit): void {
  kit.group({ at: [0, 0.02, 0], pitch: -PI / 2, glow: true }, () => {
    for (const [x, y, radius] of [
      [-0.06, 0.04, 0.3],
      [0.18, -0.12, 0.2],
      [-0.24, -0.22, 0.11],
    ] as const)
      kit.disc(radius, '#6fd4ff', { at: [x, y, 0] });
    kit.ring(0.15, 0.19, PALETTE.white, { at: [-0.06, 0.04, 0], arc: 1.6, roll: 1.2 });
  });
}
