import { Run } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { CLASSIC_1 } from './classic.ts';
import { roguelike, simulation } from './game.ts';
import { distance, rowOf } from './grid.ts';
import { roguelikeModule } from './module.ts';
import { startingEnergy } from './night.ts';

const { generateLevel } = simulation;

const rulesFor = (rows, columns) => ({ ...CLASSIC_1, rows, columns });

/** Its own flood fill, so that the generator is not marking its own work. */
function movesTo(rules, { walls, start, exit }) {
  const moves = new Map([[start, 0]]);
  for (const [tile, count] of moves) {
    if (tile === exit) continue;
    const sideways = [tile - 1, tile + 1].filter((next) => rowOf(rules, next) === rowOf(rules, tile));
    for (const next of [tile - rules.columns, tile + rules.columns, ...sideways]) {
      if (walls[next] === 0 && !moves.has(next)) moves.set(next, count + 1);
    }
  }
  return moves;
}

test.each([
  [6, 6],
  [6, 24],
  [24, 6],
  [8, 8],
  [24, 24],
])('of 2,000 levels of %i × %i, every one is fair', (rows, columns) => {
  const rules = rulesFor(rows, columns);
  const unfair = [];
  for (let seed = 0; seed < 2000; seed++) {
    const number = [1, 1, 2, 9, 500][seed % 5];
    const level = generateLevel(rules, seed, number);
    const { walls, start, exit, snacks, enemies } = level;
    const moves = movesTo(rules, level);
    const tiles = [start, exit, ...[...snacks, ...enemies].map(({ tile }) => tile)];
    const checks = {
      'the exit and the snacks can be reached': tiles.every((tile) => moves.has(tile)),
      'nothing shares a tile': new Set(tiles).size === tiles.length,
      'first column to last': start % columns === 0 && exit % columns === columns - 1,
      walls: walls.filter(Boolean).length === Math.min(rows, columns) - 1,
      'some snacks': snacks.length > 0,
      'enemies keep away': enemies.every(({ tile }) => distance(rules, start, tile) > 2),
      'enemies fill half at most': enemies.length <= (rows * columns) / 2,
      'level 1 is safe':
        number === 1 ? enemies.length === 0 && moves.get(exit) < startingEnergy(rules) : enemies.length > 0,
    };
    for (const [name, holds] of Object.entries(checks)) if (!holds) unfair.push([seed, name]);
  }
  expect(unfair).toEqual([]);
});

test('enemies grow in number, and snacks grow scarce', () => {
  const levels = [1, 2, 5, 11, 30].map((number) => generateLevel(rulesFor(8, 8), 1, number));
  expect(levels.map(({ enemies }) => enemies.length)).toEqual([0, 1, 2, 4, 10]);
  expect(levels.map(({ snacks }) => snacks.length)).toEqual([5, 4, 4, 2, 1]);
});

test('the start and the exit fall in every row', () => {
  const levels = Array.from({ length: 100 }, (_, seed) => generateLevel(rulesFor(8, 8), seed, 3));
  for (const place of ['start', 'exit']) expect(new Set(levels.map((level) => level[place])).size).toBe(8);
});

test('two players on one seed meet the same floors, however they play', () => {
  const [novices, experts] = ['novice', 'expert'].map((skill) => {
    const run = new Run(roguelike, { variant: 'classic-12x12', seed: 3 });
    const bot = roguelikeModule.bots[skill](run.state);
    while (run.state.level.number < 3 && !run.isOver) run.step(bot());
    return run.state;
  });
  expect(novices.energy).not.toBe(experts.energy);
  expect(novices.level).toEqual(experts.level);
});
