import { columnOf, MOVES, NOWHERE, neighbour, rowOf, type Size } from './grid.ts';

/**
 * Whether a wall can go on a tile and leave no part of the floor that one machine could shut off. It touches none of
 * the `others`, even at a corner. Against the edge it needs more room, or it would make a nook there.
 */
export function standsApart(size: Size, wall: number, others: readonly number[]): boolean {
  const isCorner = (tile: number): boolean => tile !== NOWHERE && edgesBeside(size, tile) === 2;
  if (MOVES.some((move) => isCorner(neighbour(size, wall, move)))) return false;
  return others.every((other) => {
    const rowsApart = Math.abs(rowOf(size, wall) - rowOf(size, other));
    const columnsApart = Math.abs(columnOf(size, wall) - columnOf(size, other));
    const apart = Math.max(rowsApart, columnsApart);
    return apart > 2 || (apart === 2 && (edgesBeside(size, wall) === 0 || edgesBeside(size, other) === 0));
  });
}

function edgesBeside(size: Size, tile: number): number {
  return MOVES.filter((move) => neighbour(size, tile, move) === NOWHERE).length;
}
