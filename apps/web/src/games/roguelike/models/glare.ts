import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

/** The pair of angry eyes that every machine has, facing +z. */
export function glare(kit: Kit, apart: number, size: number): void {
  for (const side of SIDES) {
    kit.group({ at: [side * apart, 0, 0], scale: size, roll: side * 0.42, glow: true, ink: 0 }, () => {
      kit.disc(1, '#fff3a0', { arc: PI, roll: PI, scale: [1, 1.1, 1] });
      kit.disc(0.38, PALETTE.red, { at: [-side * 0.12, -0.4, 0.08] });
    });
  }
}
