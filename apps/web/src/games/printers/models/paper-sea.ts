import { sheet } from '../../../office/effects.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { range, scatter, TAU, type Vec2 } from '../../../stage/maths.ts';
import type { Rectangle } from '../../../stage/painted-floor.ts';
import { PALETTE } from '../../../stage/palette.ts';

const SHEETS_PER_TILE = 2.6;
const LAYERS = 11;

/** Paper from wall to wall, with its surface at height zero. */
export function paperSea(kit: Kit, parts: readonly Rectangle[]): void {
  for (const [x, z, width, depth] of parts) kit.group({ at: [x, 0, z] }, () => pile(kit, [width, depth]));
}

function pile(kit: Kit, [width, depth]: Vec2): void {
  for (const layer of range(LAYERS)) {
    const inset = layer % 2 === 0 ? 0.1 : 0.24;
    const colour = layer % 2 === 0 ? PALETTE.white : PALETTE.steel;
    kit.box([width - inset, 1 / LAYERS, depth - inset], colour, {
      at: [width / 2, -(layer + 1) / LAYERS, depth / 2],
      bevel: 0,
      even: true,
    });
  }
  for (const index of range(Math.round(width * depth * SHEETS_PER_TILE))) {
    const random = (which: number, least: number, most: number): number => scatter(index * 7 + which, least, most);
    const at = [random(0, 0.35, width - 0.35), random(1, 0.02, 0.16), random(2, 0.35, depth - 0.35)] as const;
    kit.group(
      { at, yaw: random(3, 0, TAU), pitch: random(4, -0.25, 0.25), roll: random(5, -0.25, 0.25), scale: 1.7 },
      () => sheet(kit, 0.014),
    );
  }
}
