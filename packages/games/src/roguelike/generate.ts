import { createStream, type RandomStream, randomBelow, randomItem } from '@out-of-order/engine';
import { distance, UNREACHABLE, walkingDistances } from './grid.ts';
import { furnish } from './overtime/furnish.ts';
import { type Rules, startingEnergy } from './rules.ts';
import type { Level } from './state.ts';
import { createEnemy } from './state.ts';

type Layout = Pick<Level, 'walls' | 'start' | 'exit'> & {
  /** The tiles with nothing on them yet. */
  readonly free: number[];
};

/** A level depends on the seed and its number alone, so two people on one seed meet the same floors. */
export function generateLevel(rules: Rules, seed: number, number: number): Level {
  const stream = createStream(seed, `level ${number}`);
  let layout = drawLayout(rules, stream);
  while (!isFair(rules, layout, number)) layout = drawLayout(rules, stream);
  const { walls, start, exit, free } = layout;

  const snacks = drawTiles(stream, free, snackCount(rules, number)).map((tile) => ({
    kind: randomItem(stream, rules.snacks.mix),
    tile,
  }));
  const farFromPlayer = free.filter((tile) => distance(rules, start, tile) > rules.enemies.clearance);
  const enemies = drawTiles(stream, farFromPlayer, enemyCount(rules, number)).map((tile) =>
    createEnemy(randomItem(stream, rules.enemies.mix), tile),
  );
  const sidestepStream = createStream(seed, `sidesteps ${number}`);
  const level = {
    number,
    walls,
    start,
    exit,
    snacks,
    enemies,
    puddles: [],
    vending: undefined,
    sidestepStream,
    taken: 0,
    furthestColumn: 0,
    movesMade: 0,
    movesThisTurn: 0,
    lastMove: 0,
  };
  return rules.overtime ? furnish(level, rules, rules.overtime, seed) : level;
}

function snackCount({ rows, columns, snacks }: Rules, level: number): number {
  return Math.max(1, Math.floor(((rows + 3 * columns) * (snacks.runOutAt - level)) / snacks.divisor));
}

function enemyCount({ rows, columns, enemies }: Rules, level: number): number {
  if (level < enemies.firstLevel) return 0;
  const wanted = Math.floor(((rows + columns) * (level + 1)) / enemies.divisor);
  return Math.min(Math.max(1, wanted), (rows * columns) >> 1);
}

function drawLayout({ rows, columns }: Rules, stream: RandomStream): Layout {
  const start = randomBelow(stream, rows) * columns;
  const exit = randomBelow(stream, rows) * columns + columns - 1;
  const walls = new Uint8Array(rows * columns);
  const free: number[] = [];
  for (let tile = 0; tile < walls.length; tile++) if (tile !== start && tile !== exit) free.push(tile);
  for (const tile of drawTiles(stream, free, Math.min(rows, columns) - 1)) walls[tile] = 1;
  return { walls, start, exit, free };
}

/** Every tile can be reached without crossing the exit, and the first exit with the energy to spare. */
function isFair(rules: Rules, { walls, start, exit, free }: Layout, level: number): boolean {
  const distances = walkingDistances(rules, walls, exit, start);
  const reach = level === 1 ? startingEnergy(rules) : UNREACHABLE;
  return (distances[exit] ?? UNREACHABLE) < reach && free.every((tile) => distances[tile] !== UNREACHABLE);
}

/** Takes up to `count` random tiles out of `pool`. */
function drawTiles(stream: RandomStream, pool: number[], count: number): number[] {
  const drawn: number[] = [];
  while (drawn.length < count && pool.length > 0) drawn.push(...pool.splice(randomBelow(stream, pool.length), 1));
  return drawn;
}
