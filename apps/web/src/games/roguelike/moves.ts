import type { RoguelikeState, Size } from '@out-of-order/games/roguelike';
import { columnOf, DOWN, LEFT, RIGHT, rowOf, UP, walkingDistances } from '@out-of-order/games/roguelike';
import type { Vec3 } from '../../stage/maths.ts';
import type { words } from './words.ts';

interface MoveLook {
  readonly move: number;
  readonly way: keyof typeof words.ways;
  /** Over the floor, in tiles. */
  readonly dx: number;
  readonly dz: number;
}

export const MOVE_LOOKS: readonly [MoveLook, ...MoveLook[]] = [
  { move: UP, way: 'up', dx: 0, dz: -1 },
  { move: DOWN, way: 'down', dx: 0, dz: 1 },
  { move: LEFT, way: 'left', dx: -1, dz: 0 },
  { move: RIGHT, way: 'right', dx: 1, dz: 0 },
];

export function lookOf(move: number): MoveLook {
  return MOVE_LOOKS.find((look) => look.move === move) ?? MOVE_LOOKS[0];
}

/** A point over the middle of a tile. */
export function above(size: Size, tile: number, height = 0): Vec3 {
  return [columnOf(size, tile) + 0.5, height, rowOf(size, tile) + 0.5];
}

/** A gain or a loss of energy. */
export function signed(figure: number): string {
  return figure < 0 ? `−${-figure}` : `+${figure}`;
}

/** The moves from any tile to one place, round the cabinets. */
export function wayTo(
  { rules, level }: Pick<RoguelikeState, 'rules' | 'level'>,
  place: number,
): (from: number) => number {
  const distances = walkingDistances(rules, level.walls, level.exit, place);
  return (from) => distances[from] ?? Infinity;
}
