import { expect, test } from 'vitest';
import { RIGHT } from './grid.ts';
import { readMarks } from './marks.ts';
import { scenario } from './testing/scenario.ts';

test('marks show where to step, what hurts, and where this turn can end', () => {
  const { state } = scenario(`
    @..S
    #.v.`);
  expect(readMarks(state).sort((a, b) => a.tile - b.tile)).toMatchObject([
    { tile: 1, move: RIGHT, damage: 0, endsTurn: false },
    { tile: 2, move: undefined, damage: 15, endsTurn: true },
    { tile: 5, move: undefined, damage: 5, endsTurn: true },
    { tile: 7, move: undefined, damage: 15, endsTurn: false },
  ]);
});

test('a tile on which the player would be hemmed in shows it from the start of the turn', () => {
  const { state } = scenario(`
    @.v..E
    .#....
    v.....`);
  expect(readMarks(state).find(({ tile }) => tile === 0)).toMatchObject({ damage: 48, hemmedIn: 'yes', fatal: 'yes' });
});
