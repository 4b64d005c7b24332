import type { SceneryKit } from '../stage/kit/scenery-kit.ts';
import { range } from '../stage/maths.ts';
import { PALETTE } from '../stage/palette.ts';
import { mug } from './cups.ts';

export function coffeeMachine(kit: SceneryKit): void {
  kit.footprint([1, 0.9], 0.7);
  kit.box([0.92, 0.6, 0.84], PALETTE.teal);
  kit.box([1, 0.08, 0.92], PALETTE.wood, { at: [0, 0.6, 0] });
  kit.box([0.62, 0.6, 0.34], PALETTE.clay, { at: [0, 0.68, -0.15], bevel: 0.06 });
  kit.box([0.66, 0.22, 0.56], PALETTE.clay, { at: [0, 1.1, -0.05], bevel: 0.08 });
  kit.box([0.44, 0.34, 0.04], PALETTE.slate, { at: [0, 0.74, 0.02] });
  kit.box([0.56, 0.05, 0.3], PALETTE.steel, { at: [0, 0.68, 0.14] });
  kit.group({ at: [0, 0.73, 0.16], scale: 1.3 }, () => mug(kit, PALETTE.paper));
  kit.cylinder(0.11, 0.22, PALETTE.coffee, { at: [-0.12, 1.3, -0.1], top: 0.16 });
  for (const button of range(3)) kit.ball(0.04, PALETTE.paper, { at: [-0.16 + button * 0.16, 1.21, 0.23] });
}
