import type { Size } from './rules.ts';

// A move is one of these inputs. Tiles are numbered row by row.
export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;

/** In the order in which an enemy considers them. */
export const MOVES: readonly number[] = [UP, DOWN, LEFT, RIGHT];

export const NOWHERE = -1;
export const UNREACHABLE = 0x7fff;

export function rowOf({ columns }: Size, tile: number): number {
  return (tile / columns) | 0;
}

export function columnOf({ columns }: Size, tile: number): number {
  return tile % columns;
}

/** `NOWHERE` beyond an edge, and for a number that is not a move. */
export function neighbour({ rows, columns }: Size, tile: number, move: number): number {
  if (move === UP) return tile >= columns ? tile - columns : NOWHERE;
  if (move === DOWN) return tile < (rows - 1) * columns ? tile + columns : NOWHERE;
  if (move === LEFT) return tile % columns > 0 ? tile - 1 : NOWHERE;
  if (move === RIGHT) return tile % columns < columns - 1 ? tile + 1 : NOWHERE;
  return NOWHERE;
}

/** Manhattan distance, which ignores walls. */
export function distance(size: Size, from: number, to: number): number {
  return Math.abs(rowOf(size, from) - rowOf(size, to)) + Math.abs(columnOf(size, from) - columnOf(size, to));
}

/** The move that closes the larger part of the gap between two tiles. */
export function moveTowards(size: Size, from: number, to: number): number {
  const down = rowOf(size, to) - rowOf(size, from);
  const right = columnOf(size, to) - columnOf(size, from);
  if (Math.abs(down) > Math.abs(right)) return down < 0 ? UP : DOWN;
  return right < 0 ? LEFT : RIGHT;
}

/** The moves from `origin` to each tile, round the walls. A walk ends at the exit, so none goes through it. */
export function walkingDistances(size: Size, walls: Uint8Array, exit: number, origin: number): Int16Array {
  const distances = new Int16Array(walls.length).fill(UNREACHABLE);
  const frontier = [origin];
  distances[origin] = 0;
  for (const tile of frontier) {
    if (tile === exit && tile !== origin) continue;
    for (const move of MOVES) {
      const next = neighbour(size, tile, move);
      if (next === NOWHERE || walls[next] === 1 || distances[next] !== UNREACHABLE) continue;
      distances[next] = (distances[tile] ?? 0) + 1;
      frontier.push(next);
    }
  }
  return distances;
}
