// The furniture that the miniatures share. It is far too small on screen for the games' own.
import type { Kit } from '../../stage/kit/kit.ts';
import { range, SIDES, type Vec2, type Vec3 } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';

export const TABLE_TOP = 0.7;

/** A box with sharp edges, which takes a tenth of the triangles. */
export function block(kit: Kit, size: Vec3, colour: string, at: Vec3): void {
  kit.box(size, colour, { at, bevel: 0 });
}

export function table(kit: Kit, [width, depth]: Vec2, top: string, legs: string = PALETTE.wall): void {
  kit.box([width, 0.12, depth], top, { at: [0, TABLE_TOP - 0.12, 0], corner: 0.12 });
  for (const side of SIDES) block(kit, [0.18, TABLE_TOP - 0.1, depth - 0.16], legs, [side * (width / 2 - 0.22), 0, 0]);
}

/** Pigeonholes, which `fill` is given one by one, with the origin at the bottom of each. */
export function shelves(kit: Kit, [columns, rows]: Vec2, colour: string, fill: (hole: number) => void): void {
  const pitch = 0.44;
  const [width, height] = [columns * pitch, rows * pitch + 0.07];
  block(kit, [width, height, 0.1], mix(colour, PALETTE.ink, 0.5), [0, 0, -0.2]);
  for (const row of range(rows + 1)) block(kit, [width, 0.07, 0.5], colour, [0, row * pitch, 0]);
  for (const column of range(columns + 1)) block(kit, [0.06, height, 0.48], colour, [column * pitch - width / 2, 0, 0]);
  for (const hole of range(columns * rows)) {
    const at = [((hole % columns) + 0.5) * pitch - width / 2, Math.floor(hole / columns) * pitch + 0.07, 0.08] as const;
    kit.group({ at }, () => fill(hole));
  }
}

export function carton(kit: Kit, width: number, height: number, at: Vec3): void {
  kit.group({ at, yaw: width * 3 - 1.9 }, () => {
    kit.box([width, height, width * 0.85], '#e3a968');
    block(kit, [0.14, height * 0.5, width * 0.87], '#fbe3b4', [0, height * 0.51, 0]);
  });
}

export function monitor(kit: Kit, x: number, colour: string): void {
  kit.group({ at: [x, TABLE_TOP, -0.1] }, () => {
    block(kit, [0.14, 0.2, 0.1], PALETTE.steel, [0, 0, 0]);
    kit.box([0.78, 0.54, 0.1], PALETTE.paper, { at: [0, 0.14, 0] });
    kit.panel([0.64, 0.4], colour, { at: [0, 0.41, 0.06], glow: true, foot: PALETTE.white });
    block(kit, [0.5, 0.04, 0.18], PALETTE.paper, [0, 0, 0.35]);
  });
}

/** Its sitter faces +z. */
export function chair(kit: Kit, colour: string, height = 0.5): void {
  kit.cylinder(0.26, 0.36, PALETTE.slate, { top: 0.02, sides: 5 });
  kit.box([0.6, 0.13, 0.55], colour, { at: [0, 0.34, 0], corner: 0.14 });
  kit.box([0.58, height, 0.14], colour, { at: [0, 0.48, -0.26], bevel: 0.07 });
}

/** Centred on `at`, where `paint` then has its origin. */
export function picture(kit: Kit, [width, height]: Vec2, frame: string, at: Vec3, paint: () => void): void {
  kit.group({ at, even: true }, () => {
    block(kit, [width + 0.14, height + 0.14, 0.08], frame, [0, -height / 2 - 0.07, 0]);
    kit.group({ at: [0, 0, 0.05] }, paint);
  });
}
