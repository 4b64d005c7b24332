// The floor is raised. Where its outline is cut away in front, the fans and cables underneath it show.
import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, PI, range, sin, TAU, type Vec3 } from '../../../stage/maths.ts';
import { mix } from '../../../stage/palette.ts';
import { type TowerColours, type TowerFace, towerFace } from '../../tower.ts';
import { coverWithRectangles, edgesOf, has, type Plan, tilesOf } from '../outline.ts';
import { COLOURS } from './colours.ts';

export const PIT_DEPTH = 0.62;
const SLAB = 0.24;
const FAN_SIZES = [3, 2];
const CABLES: readonly [string, ...string[]] = ['#4a9cc8', '#b06aa0', '#4fa890', '#b89c58'];
const FLAT = -PI / 2;

export interface Fan {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

export function isPit(plan: Plan, column: number, row: number): boolean {
  return row < plan.length && !has(plan, column, row) && range(row).some((behind) => has(plan, column, behind));
}

/** The outline of the floor and its pit together. */
function storeyOf(plan: Plan): Plan {
  const width = Math.max(...plan.map(({ length }) => length));
  return plan.map((_, row) =>
    range(width)
      .map((column) => (has(plan, column, row) || isPit(plan, column, row) ? '.' : ' '))
      .join(''),
  );
}

/** As many as fit, the largest first, with a tile between any two. */
export function fansOf(plan: Plan): Fan[] {
  const fans: Fan[] = [];
  for (const size of FAN_SIZES) {
    for (const [column, row] of tilesOf(storeyOf(plan)).reverse()) {
      const fan = { x: column + size / 2, z: row + size / 2, radius: size / 2 - 0.2 };
      const fits = range(size * size).every((cell) =>
        isPit(plan, column + (cell % size), row + Math.floor(cell / size)),
      );
      const isClear = fans.every(({ x, z, radius }) => Math.hypot(x - fan.x, z - fan.z) > radius + fan.radius + 0.9);
      if (fits && isClear) fans.push(fan);
    }
  }
  return fans;
}

/** The level under the floor, and the building under that. */
export function underfloor(kit: Kit, plan: Plan, tower: TowerColours): void {
  const storey = storeyOf(plan);
  kit.group({ at: [0, -PIT_DEPTH, 0] }, () => {
    for (const side of ['front', 'right'] as const) {
      for (const edge of edgesOf(storey, side)) towerFace(kit, { ...edge, side }, tower);
    }
    const isOpen = (column: number, row: number): boolean => isPit(plan, column, row);
    for (const [x, z, width, depth] of coverWithRectangles(storey, isOpen)) {
      kit.group({ at: [x, 0, z], glow: true }, () => grating(kit, width, depth));
      if (width >= 3) kit.group({ at: [x, 0.04, z] }, () => cableRun(kit, width, x + z));
    }
    for (const { x, z, radius } of fansOf(plan)) kit.group({ at: [x, 0.1, z] }, () => fanHousing(kit, radius));
  });
}

/** An open edge of the raised floor, with a strip of light along it. */
export function floorEdge(kit: Kit, { side, x, z, length }: TowerFace): void {
  kit.group({ at: [x, 0, z], yaw: side === 'front' ? 0 : PI / 2 }, () => {
    const middle = length / 2;
    kit.box([length + 0.24, SLAB, 0.16], COLOURS.trim, { at: [middle, 0.03 - SLAB, 0.05], even: true });
    kit.group({ glow: true }, () => {
      kit.panel([length + 0.2, 0.05], COLOURS.neon, { at: [middle, -0.07, 0.135] });
      kit.panel([length, PIT_DEPTH], side === 'front' ? '#1c2658' : '#171f4c', { at: [middle, -PIT_DEPTH / 2, 0.02] });
      for (const post of range(length + 1))
        kit.panel([0.09, PIT_DEPTH], COLOURS.slab, { at: [post, -PIT_DEPTH / 2, 0.03] });
    });
  });
}

/** Of radius one. */
export function fanBlades(kit: Kit): void {
  for (const blade of range(6)) {
    kit.group({ yaw: (blade * TAU) / 6 }, () =>
      kit.ball(0.4, '#232e66', { at: [0.53, 0, 0], scale: [1, 0.08, 0.52], yaw: 0.4, pitch: 0.2, even: true }),
    );
  }
  kit.ball(0.2, COLOURS.trim, { scale: [1, 0.6, 1], even: true });
}

function grating(kit: Kit, width: number, depth: number): void {
  kit.panel([width, depth], mix(COLOURS.pit, COLOURS.slab, 0.25), { at: [width / 2, 0.004, depth / 2], pitch: FLAT });
  for (const bar of range(width * 2))
    kit.panel([0.06, depth], COLOURS.pit, { at: [bar / 2 + 0.25, 0.012, depth / 2], pitch: FLAT });
  for (const bar of range(depth * 2))
    kit.panel([width, 0.06], COLOURS.pit, { at: [width / 2, 0.012, bar / 2 + 0.25], pitch: FLAT });
}

function cableRun(kit: Kit, length: number, variety: number): void {
  for (const cable of range(3)) {
    const at = (along: number): Vec3 => [along / 2, 0, 0.3 + cable * 0.13 + sin(along * 0.9 + cable * 2) * 0.12];
    for (const along of range(length * 2))
      kit.limb(at(along), at(along + 1), 0.04, cycle(CABLES, cable + variety), { even: true });
  }
}

function fanHousing(kit: Kit, radius: number): void {
  kit.disc(radius, '#1f7fa8', { pitch: FLAT, glow: true });
  kit.disc(radius * 0.6, '#2b9cc0', { at: [0, 0.005, 0], pitch: FLAT, glow: true });
  kit.hoop(radius, 0.11, COLOURS.trim, { at: [0, 0.04, 0], pitch: FLAT, sides: 28, even: true });
}
