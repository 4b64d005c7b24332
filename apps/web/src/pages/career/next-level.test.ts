import { type EarnedStars, isShift } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { LEVELS } from '../../games/catalogue.ts';
import { nextLevel } from './next-level.ts';

const starsIn = (levels: typeof LEVELS, stars: number): EarnedStars =>
  Object.fromEntries(levels.map(({ name }) => [name, stars]));
const shifts = LEVELS.filter(({ level }) => isShift(level));

test('a player who earns a star each time is led through all thirty levels in order', () => {
  expect(LEVELS.map((_, played) => nextLevel(starsIn(LEVELS.slice(0, played), 2)))).toEqual(LEVELS);
});

test('a level that was played for no star comes again', () => {
  expect(nextLevel({ 'career-post-room-morning': 0 }).name).toBe('career-post-room-morning');
});

test('a lunch that was skipped stays behind', () => {
  expect(nextLevel(starsIn(shifts.slice(0, 2), 1)).name).toBe('career-post-room-crunch');
});

test('while the finale waits for its total, the level with the most to gain comes next', () => {
  expect(nextLevel(starsIn(shifts.slice(0, -1), 1)).name).toBe('career-post-room-lunch');
  const oneEach = starsIn(LEVELS.slice(0, -2), 1);
  expect(nextLevel({ ...oneEach, 'career-post-room-morning': 2 }).name).toBe('career-post-room-lunch');
});

test('with every star earned, Career begins again', () => {
  expect(nextLevel(starsIn(LEVELS, 3))).toBe(LEVELS[0]);
});
