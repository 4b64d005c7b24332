import type { SceneryKit } from '../stage/kit/scenery-kit.ts';
import type { Picture } from '../stage/kit/signs.ts';
import { range, scatter, type Vec2 } from '../stage/maths.ts';
import { mix, PALETTE } from '../stage/palette.ts';

export const WALL_HEIGHT = 2.1;
const THICKNESS = 0.26;
const SILL = 0.85;
const LINTEL = 1.88;

export interface WallPlan {
  readonly length: number;
  /** Where each window starts and ends along the wall. */
  readonly windows: readonly Vec2[];
  readonly view: Picture;
  /** The end that meets the other wall. */
  readonly corner: 'start' | 'end';
}

/** Runs along +x from its origin, and faces +z. */
export function wall(kit: SceneryKit, { length, windows, view, corner }: WallPlan): void {
  const masonry = (from: number, to: number, bottom: number, top: number): void =>
    kit.box([to - from, top - bottom, THICKNESS], PALETTE.wall, {
      at: [(from + to) / 2, bottom, -THICKNESS / 2],
      bevel: 0,
      even: true,
    });

  kit.footprint([length, 0.5], 1, { at: [length / 2, 0, 0] });
  let reached = 0;
  for (const [from, to] of windows) {
    masonry(reached, from, 0, WALL_HEIGHT);
    masonry(from, to, 0, SILL);
    masonry(from, to, LINTEL, WALL_HEIGHT);
    kit.group({ at: [(from + to) / 2, SILL, 0] }, () => windowFrame(kit, to - from, view, from));
    reached = to;
  }
  masonry(reached, length, 0, WALL_HEIGHT);

  kit.box([length, SILL - 0.16, 0.04], PALETTE.sage, { at: [length / 2, 0, 0.02] });
  kit.box([length, 0.06, 0.08], PALETTE.paper, { at: [length / 2, SILL - 0.18, 0.03] });
  kit.box([length, 0.13, 0.09], PALETTE.paper, { at: [length / 2, 0, 0.04] });
  for (const groove of range(Math.floor(length * 2))) {
    kit.panel([0.025, SILL - 0.3], mix(PALETTE.sage, PALETTE.deep, 0.2), {
      at: [groove / 2 + 0.25, SILL / 2 - 0.03, 0.045],
    });
  }
  const overhang = (corner === 'end' ? THICKNESS : -THICKNESS) / 2;
  kit.box([length + 0.38, 0.12, 0.38], PALETTE.deep, {
    at: [length / 2 + overhang, WALL_HEIGHT, -THICKNESS / 2],
    bevel: 0.05,
  });
}

/** A wall that is cut down to its skirting, so that the camera sees what lies behind it. */
export function lowWall(kit: SceneryKit, length: number): void {
  kit.box([length, 0.26, THICKNESS], PALETTE.sage, { at: [length / 2, 0, -THICKNESS / 2], bevel: 0, even: true });
  kit.box([length, 0.13, 0.09], PALETTE.paper, { at: [length / 2, 0, 0.04] });
  kit.box([length, 0.1, 0.38], PALETTE.deep, { at: [length / 2, 0.26, -THICKNESS / 2], bevel: 0.04 });
}

function windowFrame(kit: SceneryKit, width: number, view: Picture, variety: number): void {
  const height = LINTEL - SILL;
  kit.sign([width, height], view, { at: [0, height / 2, -0.1] });
  for (const x of [-width / 2, width / 2])
    kit.box([0.1, height, 0.16], PALETTE.paper, { at: [x, 0, -0.02], even: true });
  kit.box([0.06, height, 0.08], PALETTE.paper, { at: [0, 0, -0.04], even: true });
  kit.box([width + 0.3, 0.09, 0.3], PALETTE.paper, { at: [0, -0.06, 0.04] });
  kit.box([width + 0.2, 0.11, 0.2], PALETTE.paper, { at: [0, height - 0.04, 0] });
  for (const slat of range(Math.floor(scatter(variety, 2, 4)))) {
    kit.box([width - 0.12, 0.075, 0.04], mix(PALETTE.floor, PALETTE.wall, 0.4), {
      at: [0, height - 0.13 - slat * 0.09, 0.02],
    });
  }
}
