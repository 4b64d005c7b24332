// Draws a level's walls, start and exit. The mechanics then furnish it.
import { createStream, type RandomStream, randomBelow } from '@out-of-order/engine';
import { distance, type Size, UNREACHABLE, walkingDistances } from './grid.ts';
import type { Draft } from './mechanic.ts';
import { type Level, type NightRules, startingEnergy } from './night.ts';
import { standsApart } from './spacing.ts';

type Layout = Pick<Level, 'walls' | 'start' | 'exit'> & Pick<Draft, 'free'>;

/** A level depends on the seed and its number alone, so two people on one seed meet the same floors. */
export function draftLevel(rules: NightRules, seed: number, number: number, pieces: object): Draft {
  const stream = createStream(seed, `level ${number}`);
  let layout = drawLayout(rules, stream);
  while (!isFair(rules, layout, number)) layout = drawLayout(rules, stream);
  return { rules, seed, level: bareLevel(layout, seed, number, pieces), stream, free: layout.free };
}

/** A level with nothing on it, as the player arrives. */
export function bareLevel(
  { walls, start, exit }: Omit<Layout, 'free'>,
  seed: number,
  number: number,
  pieces: object,
): Level {
  return {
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
export function mayStartOn({ rules, level }: Draft, tile: number): boolean {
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
  if (wallsStandApart) raiseApart(rules, stream, walls, free, count);
  else for (const tile of drawTiles(stream, free, count)) walls[tile] = 1;
  return { walls, start, exit, free };
}

/** Makes walls of `count` free tiles, passing over those that would not stand apart. */
function raiseApart(size: Size, stream: RandomStream, walls: Uint8Array, free: number[], count: number): void {
  const raised: number[] = [];
  const passedOver: number[] = [];
  while (raised.length < count && free.length > 0) {
    const [tile] = drawTiles(stream, free, 1) as [number];
    (standsApart(size, tile, raised) ? raised : passedOver).push(tile);
  }
  for (const tile of raised) walls[tile] = 1;
  free.push(...passedOver);
}

/** Every tile can be reached without crossing the exit, and the first exit with energy to spare. */
function isFair(rules: NightRules, { walls, start, exit, free }: Layout, level: number): boolean {
  const distances = walkingDistances(rules, walls, exit, start);
  const toExit = distances[exit] ?? UNREACHABLE;
  if (toExit === UNREACHABLE || (level === 1 && toExit * rules.energyPerMove >= startingEnergy(rules))) return false;
  return free.every((tile) => distances[tile] !== UNREACHABLE);
}
