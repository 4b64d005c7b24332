import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { PI, range, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { ACCENTS, VIOLETS } from '../machine-colours.ts';
import { glare } from './glare.ts';

export type MachinePart = 'left' | 'right' | 'head';

/** A flat puck with a bumper and two brushes. Its glare lies on top, where the camera can see it. */
export function vacuum(kit: Kit<MachinePart>): void {
  kit.group({ ink: 0.03 }, () => {
    kit.cylinder(0.39, 0.19, VIOLETS.deep, { at: [0, 0.05, 0], sides: 18 });
    kit.cylinder(0.365, 0.07, VIOLETS.light, { at: [0, 0.22, 0], sides: 18, even: true });
    kit.hoop(0.36, 0.06, ACCENTS.vacuum, { at: [0, 0.25, 0], pitch: PI / 2, glow: true, ink: 0 });
  });
  kit.box([0.56, 0.03, 0.3], PALETTE.ink, { at: [0, 0.28, 0.09], corner: 0.15, bevel: 0.01 });
  kit.group({ at: [0, 0.35, 0.05], pitch: -1.2 }, () => glare(kit, 0.135, 0.125));
  kit.part('head', [0, 0.28, -0.19], () => {
    kit.cylinder(0.1, 0.07, VIOLETS.deep, { at: [0, 0.28, -0.19] });
    kit.ball(0.055, ACCENTS.vacuum, { at: [0, 0.36, -0.19], glow: true });
  });
  for (const side of SIDES) {
    const at: Vec3 = [side * 0.29, 0.04, 0.29];
    kit.part(side < 0 ? 'left' : 'right', at, () => {
      for (const bristle of range(4))
        kit.box([0.024, 0.02, 0.3], PALETTE.paper, { at, yaw: (bristle * PI) / 4, even: true });
    });
  }
}
