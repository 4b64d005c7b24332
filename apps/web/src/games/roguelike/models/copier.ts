import type { Kit } from '../../../stage/kit/kit.ts';
import { PI } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { ACCENTS, VIOLETS } from '../machine-colours.ts';
import { glare } from './glare.ts';
import type { MachinePart } from './vacuum.ts';

/** Its head is a turret, whose paper tray points where it will fire. */
export function copier(kit: Kit<MachinePart>): void {
  kit.group({ ink: 0.03 }, () => {
    kit.box([0.84, 0.4, 0.76], VIOLETS.deep, { bevel: 0.06 });
    kit.part('head', [0, 0.4, 0], () => {
      kit.box([0.62, 0.22, 0.6], PALETTE.violet, { at: [0, 0.4, 0], bevel: 0.07 });
      kit.box([0.48, 0.02, 0.42], ACCENTS.copier, { at: [0, 0.62, -0.04], glow: true, ink: 0 });
      kit.slab(
        [
          [-0.2, 0],
          [-0.2, 0.2],
          [0, 0.4],
          [0.2, 0.2],
          [0.2, 0],
        ],
        0.02,
        PALETTE.white,
        { at: [0, 0.56, 0.26], pitch: PI / 2, even: true },
      );
    });
  });
  kit.box([0.64, 0.24, 0.03], '#1c1233', { at: [0, 0.08, 0.38] });
  kit.group({ at: [0, 0.27, 0.41] }, () => glare(kit, 0.16, 0.13));
}
