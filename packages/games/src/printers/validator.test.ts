import { Run } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { GAMES } from '../registry.ts';
import { CLASSIC_1 } from './classic.ts';
import { createPrinters } from './create.ts';
import { CLASSIC } from './description.ts';
import { LONGEST_SIDE } from './floor.ts';
import { generateFloorPlan } from './floor-generator.ts';
import { MECHANICS } from './game.ts';
import { OVERTIME_1 } from './overtime.ts';
import { floorProblems } from './validator.ts';

const problemsOf = (floorPlan, changes = {}, rules = CLASSIC_1) =>
  floorProblems({ ...rules, door: undefined, floorPlan, ...changes }, MECHANICS);

test.each([
  ['an L', ['P..', '.@.', '......', 'C.....']],
  ['a ring', ['..@..', '.   .', '.....', 'P...C']],
  ['a corridor', ['C@P']],
])('a floor may be %s', (_, plan) => {
  expect(problemsOf(plan)).toEqual([]);
});

test.each([
  [['C.P'], 'A floor plan needs a start (@).'],
  [[], 'A floor plan needs a start (@).'],
  [['C@P', '.x.'], 'A floor plan cannot hold "x", at row 2, column 2.'],
  [['C@P'.padEnd(LONGEST_SIDE + 1, '.')], 'The floor is 33 by 1 tiles, and a side is at most 32.'],
  [['C@DP'], 'The printer at row 1, column 4 is out of reach.'],
  [['P@ C'], 'The cabinet at row 1, column 4 is out of reach.'],
  [['C@P', 'DDD', '...'], 'The floor at row 3, column 1 is out of reach.'],
  [['C@.'], 'Breakdowns need a printer (P).'],
  [['.@P'], 'Repairs need a cabinet (C).'],
])('the plan %j is refused: %s', (plan, problem) => {
  expect(problemsOf(plan)).toEqual([problem]);
});

test.each([
  [{ seats: 2 }, '2 seats need a start (@) each, and the floor has 1.'],
  [{ seats: 5 }, 'A floor has 1 to 4 seats, not 5.'],
  [{ door: { column: 0, row: 0 } }, 'The door, at row 1, column 1, is not on a free tile.'],
  [{ door: { column: 9, row: 0 } }, 'The door, at row 1, column 10, is not on a free tile.'],
  [{ door: { column: 1, row: 1 } }, 'The door, at row 2, column 2, has no wall above it or to its left.'],
])('%j is refused: %s', (changes, problem) => {
  expect(problemsOf(['C@P', '...'], changes)).toEqual([problem]);
});

test('each listed mechanic says what it misses', () => {
  expect(problemsOf(['C@P'], {}, OVERTIME_1)).toEqual([
    'Coffee needs one machine (K), and the floor has 0.',
    'The floor is too narrow for a mopped patch.',
    'A fire drill needs a door.',
  ]);
});

test('every daily floor passes', () => {
  const plans = Array.from({ length: 100 }, (_, seed) => generateFloorPlan(OVERTIME_1.dailyFloor, seed));
  expect(plans.flatMap((floorPlan) => floorProblems({ ...OVERTIME_1, floorPlan }, MECHANICS))).toEqual([]);
});

test('a run cannot start on a floor that fails, however often it is tried', () => {
  const versions = [CLASSIC_1, { ...CLASSIC_1, floorPlan: ['C@.DP'] }];
  const game = createPrinters([{ ...CLASSIC, versions }], MECHANICS);
  const start = () => new Run(game, { variant: 'classic', rules: 2, seed: 1 });
  const fault = 'Version 2 of classic cannot be played. The printer at row 1, column 5 is out of reach.';
  expect(start).toThrow(fault);
  expect(start).toThrow(fault);
});

test('every floor of the game can be played, alone and by each size of team', () => {
  const printers = GAMES.find(({ id }) => id === 'printers');
  const all = printers.variants.flatMap(({ versions, teamVersions = [] }) => [...versions, ...teamVersions.flat()]);
  expect(all.length).toBeGreaterThan(printers.variants.length * 3);
  for (const rules of all) printers.start(rules, { seed: 1, daily: false });
});
