// Draws a level's walls, start and exit. The mechanics then furnish it.
import { createStream, type RandomStream, randomBelow } from '@out-of-order/engine';
import {
  columnOf,
  distance,
  isDeadEnd,
  MOVES,
  neighbour,
  rowOf,
  type Size,
  UNREACHABLE,
  walkingDistances,
} from './grid.ts';
import type { Draft } from './mechanic.ts';
import { type Level, type NightRules, startingEnergy } from './night.ts';

type Layout = Pick<Level, 'walls' | 'start' | 'exit'> & Pick<Draft, 'free'>;

/** A level depends on the seed and its number alone, so two people on one seed meet the same floors. */
export function draftLevel(rules: NightRules, seed: number, number: number, pieces: object): Draft {
  const stream = createStream(seed, `level ${number}`);
  let layout = drawLayout(rules, stream);
  while (!isFair(rules, layout, number)) layout = drawLayout(rules, stream);
  const { walls, start, exit, free } = layout;
  const level = {
    number,
    walls,
    start,
    exit,
    enemies: [],
    sidestepStream: createStream(seed, `sidesteps ${number}`),
    taken: 0,
    furthestColumn: 0,
    movesMade: 0,
    movesThisTurn: 0,
    lastMove: 0,
    ...pieces,
  };
  return { rules, seed, level, stream, free };
}

/** Takes up to `count` random tiles out of `pool`. */
export function drawTiles(stream: RandomStream, pool: number[], count: number): number[] {
  const drawn: number[] = [];
  while (drawn.length < count && pool.length > 0) {
    const index = randomBelow(stream, pool.length);
    drawn.push(pool[index] as number);
    removeAt(pool, index);
  }
  return drawn;
}

/** `splice` makes an array each time, so a short list is quicker to close up by hand. */
function removeAt(list: number[], index: number): void {
  if (list.length - index > 64) {
    list.splice(index, 1);
    return;
  }
  for (let next = index + 1; next < list.length; next++) list[next - 1] = list[next] as number;
  list.pop();
}

/** Whether an enemy may start on a tile. */
export function isClearOfStart({ rules, level }: Draft, tile: number): boolean {
  const { clearance, exitClearance = -1 } = rules.enemies;
  return distance(rules, level.start, tile) > clearance && distance(rules, level.exit, tile) > exitClearance;
}

/** From `firstLevel`, a level has one, and one more every `oneMoreEvery` levels up to `atMost`. */
export interface Quota {
  readonly firstLevel: number;
  readonly oneMoreEvery: number;
  readonly atMost: number;
}

export function countOn(level: number, { firstLevel, oneMoreEvery, atMost }: Quota): number {
  return level < firstLevel ? 0 : Math.min(atMost, 1 + Math.floor((level - firstLevel) / oneMoreEvery));
}

function drawLayout(rules: NightRules, stream: RandomStream): Layout {
  const { rows, columns, wallsShortOfSide, wallsStandApart } = rules;
  const start = randomBelow(stream, rows) * columns;
  const exit = randomBelow(stream, rows) * columns + columns - 1;
  const walls = new Uint8Array(rows * columns);
  const free: number[] = [];
  for (let tile = 0; tile < walls.length; tile++) if (tile !== start && tile !== exit) free.push(tile);
  const count = Math.min(rows, columns) - wallsShortOfSide;
  const [raised, passedOver]: [number[], number[]] = [[], []];
  while (raised.length < count && free.length > 0) {
    const [tile] = drawTiles(stream, free, 1) as [number];
    walls[tile] = 1;
    if (wallsStandApart && !standsApart(rules, walls, tile, raised)) walls[tile] = 0;
    (walls[tile] === 1 ? raised : passedOver).push(tile);
  }
  free.push(...passedOver);
  return { walls, start, exit, free };
}

/** Whether a wall makes no dead end, and touches none of the `others`, even at a corner. */
function standsApart(size: Size, walls: Uint8Array, wall: number, others: readonly number[]): boolean {
  const touches = (other: number): boolean =>
    Math.abs(rowOf(size, wall) - rowOf(size, other)) <= 1 &&
    Math.abs(columnOf(size, wall) - columnOf(size, other)) <= 1;
  return !others.some(touches) && !MOVES.some((move) => isDeadEnd(size, walls, neighbour(size, wall, move)));
}

/** Every tile can be reached without crossing the exit, and the first exit with energy to spare. */
function isFair(rules: NightRules, { walls, start, exit, free }: Layout, level: number): boolean {
  const distances = walkingDistances(rules, walls, exit, start);
  const toExit = distances[exit] ?? UNREACHABLE;
  if (toExit === UNREACHABLE || (level === 1 && toExit * rules.energyPerMove >= startingEnergy(rules))) return false;
  return free.every((tile) => distances[tile] !== UNREACHABLE);
}
