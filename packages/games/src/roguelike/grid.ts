export interface Size {
  readonly rows: number;
  readonly columns: number;
}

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

/** Whether a tile is floor, with only one way out. */
export function isDeadEnd(size: Size, walls: Uint8Array, tile: number): boolean {
  return walls[tile] === 0 && MOVES.filter((move) => walls[neighbour(size, tile, move)] === 0).length < 2;
}

/** Every tile, in order. */
export function tilesOf({ rows, columns }: Size): number[] {
  const tiles: number[] = [];
  for (let tile = 0; tile < rows * columns; tile++) tiles.push(tile);
  return tiles;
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
  // Most of the time to generate a level is spent here, and indexes are measurably quicker than iterators.
  for (let visited = 0; visited < frontier.length; visited++) {
    const tile = frontier[visited] as number;
    if (tile === exit && tile !== origin) continue;
    for (let index = 0; index < MOVES.length; index++) {
      const next = neighbour(size, tile, MOVES[index] as number);
      if (next === NOWHERE || distances[next] !== UNREACHABLE || walls[next] === 1) continue;
      distances[next] = (distances[tile] as number) + 1;
      frontier.push(next);
    }
  }
  return distances;
}
