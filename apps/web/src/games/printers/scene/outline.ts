// The shape of a floor, in tiles, as the room is built from it.
import { type Floor, isInside, type Office, TILE } from '@out-of-order/games/printers';
import { clamp, range } from '../../../stage/maths.ts';
import type { Rectangle } from '../../../stage/painted-floor.ts';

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

function has(floor: Floor, column: number, row: number): boolean {
  return isInside(floor, column * TILE, row * TILE);
}

function tilesOf({ columns, rows }: Floor): [column: number, row: number][] {
  return range(columns * rows).map((tile) => [tile % columns, Math.floor(tile / columns)]);
}

export function edgesOf(floor: Floor, side: Side): Edge[] {
  const { out, start, along } = SIDES[side];
  const isWalled = side === 'back' || side === 'left';
  /** Undefined for a tile that is not on this side of the outline. */
  const hidesFloorAt = (column: number, row: number): boolean | undefined => {
    if (!has(floor, column, row) || has(floor, column + out[0], row + out[1])) return undefined;
    // The isometric camera looks across a wall, and an upright one straight over it.
    const hides = (far: number): boolean =>
      has(floor, column + out[0] - far, row + out[1] - far) ||
      has(floor, column - 1 - far, row - 1 - far) ||
      has(floor, column + out[0] * (far + 1), row + out[1] * (far + 1));
    return isWalled && range(HIDDEN_TILES).some(hides);
  };
  return tilesOf(floor).flatMap(([column, row]) => {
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
  floor: Floor,
  isCovered: (column: number, row: number) => boolean,
  deepest = Infinity,
): Rectangle[] {
  const rectangles: Rectangle[] = [];
  const isLeft = (column: number, row: number): boolean =>
    isCovered(column, row) &&
    !rectangles.some(([x, z, width, depth]) => column >= x && column < x + width && row >= z && row < z + depth);
  for (const [column, row] of tilesOf(floor)) {
    if (!isLeft(column, row)) continue;
    let [width, depth] = [1, 1];
    while (isLeft(column + width, row)) width++;
    while (depth < deepest && range(width).every((across) => isLeft(column + across, row + depth))) depth++;
    rectangles.push([column, row, width, depth]);
  }
  return rectangles;
}

export function partsOf(floor: Floor): Rectangle[] {
  return coverWithRectangles(floor, (column, row) => has(floor, column, row));
}

export interface Lift {
  readonly edge: Edge;
  /** The middle of its doors, along that edge. */
  readonly at: number;
  /** The floor in front of its doors. */
  readonly x: number;
  readonly z: number;
}

export function liftOf({ floor, rules: { door } }: Office): Lift | undefined {
  if (!door) return undefined;
  const { column, row } = door;
  for (const edge of [...edgesOf(floor, 'back'), ...edgesOf(floor, 'left')]) {
    const isBack = edge.side === 'back';
    const tile = isBack ? column - edge.x : edge.z - 1 - row;
    if ((isBack ? row !== edge.z : column !== edge.x) || tile < 0 || tile >= edge.length) continue;
    const at = clamp(tile + 0.9, 0, Math.max(edge.length / 2, edge.length - 1));
    return { edge, at, x: edge.x + (isBack ? at : 0.5), z: edge.z + (isBack ? 0.5 : -at) };
  }
  return undefined;
}
