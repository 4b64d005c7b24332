import type { Kit } from '../stage/kit/kit.ts';
import { PI } from '../stage/maths.ts';
import { PALETTE } from '../stage/palette.ts';

export function mug(kit: Kit, colour: string): void {
  kit.cylinder(0.075, 0.14, colour, { sides: 8 });
  kit.disc(0.052, PALETTE.coffee, { at: [0, 0.143, 0], pitch: -PI / 2 });
  kit.hoop(0.04, 0.015, colour, { at: [0.085, 0.07, 0], sides: 6 });
}

export function paperCup(kit: Kit): void {
  kit.cylinder(0.14, 0.5, PALETTE.paper, { top: 0.2 });
  kit.cylinder(0.168, 0.2, PALETTE.walnut, { at: [0, 0.14, 0], top: 0.198, ink: 0 });
  kit.cylinder(0.225, 0.06, PALETTE.paper, { at: [0, 0.47, 0] });
  kit.disc(0.17, PALETTE.coffee, { at: [0, 0.535, 0], pitch: -PI / 2, ink: 0 });
}
