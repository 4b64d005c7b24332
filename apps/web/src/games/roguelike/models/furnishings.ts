import { mug } from '../../../office/cups.ts';
import { barChart, computer } from '../../../office/desks.ts';
import { plant } from '../../../office/plant.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import { SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { deskLamp } from './filing-cabinet.ts';

// What stands along the back wall, out of play.

export function nightDesk(kit: SceneryKit): void {
  kit.footprint([2, 0.6], 0.7);
  kit.box([2.1, 0.09, 0.66], '#e0a060', { at: [0, 0.55, 0], glow: true, foot: '#7a5460' });
  for (const side of SIDES) kit.box([0.36, 0.55, 0.56], PALETTE.wall, { at: [side * 0.8, 0, 0] });
  kit.group({ at: [-0.45, 0.64, -0.12] }, () => computer(kit, barChart));
  kit.group({ at: [0.15, 0.64, 0.12] }, () => mug(kit, PALETTE.paper));
  kit.group({ at: [0.65, 0.64, 0.05] }, () => deskLamp(kit));
}

export function cartons(kit: SceneryKit): void {
  kit.footprint([0.7, 0.7], 0.7);
  for (const [size, y, yaw] of [
    [0.66, 0, 0.1],
    [0.52, 0.6, -0.3],
  ] as const) {
    kit.box([size, size * 0.9, size], PALETTE.wood, { at: [0, y, 0], yaw });
    kit.box([0.12, size * 0.9 + 0.01, size + 0.01], PALETTE.wall, { at: [0, y, 0], yaw, bevel: 0 });
  }
}

export function pottedPlant(kit: SceneryKit): void {
  kit.footprint([0.55, 0.55], 0.7, { isRound: true });
  kit.group({ scale: 0.85 }, () => plant(kit));
}

export function waterCooler(kit: SceneryKit): void {
  kit.footprint([0.5, 0.5], 0.8);
  kit.box([0.46, 0.72, 0.44], PALETTE.paper, { bevel: 0.06 });
  kit.box([0.28, 0.2, 0.03], PALETTE.slate, { at: [0, 0.4, 0.21] });
  kit.box([0.38, 0.46, 0.38], '#8fdcff', { at: [0, 0.74, 0], bevel: 0.09, corner: 0.19 });
}
