// The shape of a floor, in tiles, as the room is built from it.
import { clamp, range, type Vec2 } from '../../stage/maths.ts';
import type { Rectangle } from '../../stage/painted-floor.ts';

/** A floor as text, a row to a line. A space, and whatever lies past the end of a row, is outside. */
export type Plan = readonly string[];

/** The back and the left have walls. The front and the right are open to the camera. */
export type Side = 'back' | 'left' | 'front' | 'right';

/** A straight stretch of the outline. Seen from the camera, it runs rightwards from `x` and `z`. */
export interface Edge {
  readonly side: Side;
  readonly x: number;
  readonly z: number;
  readonly length: number;
  /** Whether a whole wall here would hide some of the floor. */
  readonly hidesFloor: boolean;
}

/** The step to the tile outside, the corner of a tile at which its edge starts, and the step along that edge. */
const SIDES = {
  back: { out: [0, -1], start: [0, 0], along: [1, 0] },
  left: { out: [-1, 0], start: [0, 1], along: [0, -1] },
  front: { out: [0, 1], start: [0, 1], along: [1, 0] },
  right: { out: [1, 0], start: [1, 1], along: [0, -1] },
} as const;

/** A wall hides this many tiles behind it. */
const HIDDEN_TILES = 2;

export function symbolAt(plan: Plan, column: number, row: number): string {
  return plan[row]?.[column] ?? ' ';
}

export function has(plan: Plan, column: number, row: number): boolean {
  return symbolAt(plan, column, row) !== ' ';
}

/** In reading order. */
export function tilesOf(plan: Plan): [column: number, row: number][] {
  return plan.flatMap((symbols, row) => range(symbols.length).map((column): [number, number] => [column, row]));
}

export function edgesOf(plan: Plan, side: Side): Edge[] {
  const { out, start, along } = SIDES[side];
  const isWalled = side === 'back' || side === 'left';
  /** Undefined for a tile that is not on this side of the outline. */
  const hidesFloorAt = (column: number, row: number): boolean | undefined => {
    if (!has(plan, column, row) || has(plan, column + out[0], row + out[1])) return undefined;
    // The isometric camera looks across a wall, and an upright one straight over it.
    const hides = (far: number): boolean =>
      has(plan, column + out[0] - far, row + out[1] - far) ||
      has(plan, column - 1 - far, row - 1 - far) ||
      has(plan, column + out[0] * (far + 1), row + out[1] * (far + 1));
    return isWalled && range(HIDDEN_TILES).some(hides);
  };
  return tilesOf(plan).flatMap(([column, row]) => {
    const further = (steps: number): boolean | undefined =>
      hidesFloorAt(column + steps * along[0], row + steps * along[1]);
    const hidesFloor = further(0);
    if (hidesFloor === undefined || further(-1) === hidesFloor) return [];
    let length = 1;
    while (further(length) === hidesFloor) length++;
    return [{ side, x: column + start[0], z: row + start[1], length, hidesFloor }];
  });
}

/** Covers the tiles that pass a test with rectangles that do not overlap, each as wide and then as deep as can be. */
export function coverWithRectangles(
  plan: Plan,
  isCovered: (column: number, row: number) => boolean,
  [widest, deepest]: Vec2 = [Infinity, Infinity],
): Rectangle[] {
  const rectangles: Rectangle[] = [];
  const isLeft = (column: number, row: number): boolean =>
    isCovered(column, row) &&
    !rectangles.some(([x, z, width, depth]) => column >= x && column < x + width && row >= z && row < z + depth);
  for (const [column, row] of tilesOf(plan)) {
    if (!isLeft(column, row)) continue;
    let [width, depth] = [1, 1];
    while (width < widest && isLeft(column + width, row)) width++;
    while (depth < deepest && range(width).every((across) => isLeft(column + across, row + depth))) depth++;
    rectangles.push([column, row, width, depth]);
  }
  return rectangles;
}

export function partsOf(plan: Plan): Rectangle[] {
  return coverWithRectangles(plan, (column, row) => has(plan, column, row));
}

export interface Lift {
  readonly edge: Edge;
  /** The middle of its doors, along that edge. */
  readonly at: number;
  /** The floor in front of its doors. */
  readonly x: number;
  readonly z: number;
}

export function liftOf(plan: Plan, door: { column: number; row: number } | undefined): Lift | undefined {
  if (!door) return undefined;
  const { column, row } = door;
  for (const edge of [...edgesOf(plan, 'back'), ...edgesOf(plan, 'left')]) {
    const isBack = edge.side === 'back';
    const tile = isBack ? column - edge.x : edge.z - 1 - row;
    if ((isBack ? row !== edge.z : column !== edge.x) || tile < 0 || tile >= edge.length) continue;
    const at = clamp(tile + 0.9, 0, Math.max(edge.length / 2, edge.length - 1));
    return { edge, at, x: edge.x + (isBack ? at : 0.5), z: edge.z + (isBack ? 0.5 : -at) };
  }
  return undefined;
}
