import { expect, test } from 'vitest';
import { barrierOf, FINALE_STARS, isFinale, isShift, starsFor } from './career.ts';
import { DEPARTMENTS, HOURS, levelName } from './level.ts';

const ALL = DEPARTMENTS.flatMap((department) => HOURS.map((hour) => ({ department, hour })));
const nameOf = ({ department, hour }) => levelName(department, hour);
const starsIn = (levels, stars) => Object.fromEntries(levels.map((level) => [nameOf(level), stars]));
const openWith = (earned) => ALL.filter((level) => !barrierOf(level, earned)).map((level) => nameOf(level).slice(7));
const SHIFTS = ALL.filter((level) => isShift(level) && !isFinale(level));

test('a star in a shift opens the levels up to the next shift', () => {
  const opened = [0, 1, 2, 3].map((count) => openWith(starsIn(SHIFTS.slice(0, count), 1)));
  expect(opened.map((open, index) => open.slice(opened[index - 1]?.length))).toEqual([
    ['post-room-morning'],
    ['post-room-lunch', 'post-room-afternoon'],
    ['post-room-crunch'],
    ['post-room-after-hours', 'sales-morning'],
  ]);
});

test('lunches and puzzles open nothing', () => {
  const earned = { 'career-post-room-morning': 1 };
  expect(openWith({ ...earned, 'career-post-room-lunch': 3 })).toEqual(openWith(earned));
});

test('the finale asks for a total, which shifts alone can reach', () => {
  const finale = ALL.find(isFinale);
  expect(barrierOf(finale, starsIn(SHIFTS, 1))).toEqual({ total: FINALE_STARS });
  expect(barrierOf(finale, starsIn(SHIFTS, 2))).toBeUndefined();
});

test.each([
  [99, 1, 0],
  [100, 1, 1],
  [299, 1, 2],
  [300, 1, 3],
  [300, 2, 0],
])('a score of %i in version %i earns %i stars', (score, version, stars) => {
  expect(starsFor({ stars: { 1: [100, 200, 300] } }, version, score)).toBe(stars);
});
