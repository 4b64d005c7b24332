import { expect, test } from 'vitest';
import { awaitingLight, duringPowerCut, lightingLesson, viewTower } from './view.ts';

const DARK = ['asleep', 'asleep', 'asleep', 'asleep'];

test('a newcomer sees every floor at work, and is left with a broken Post Room under five dark floors', () => {
  const view = viewTower({}, [], 'post-room');
  expect(view).toEqual({ chosenFloor: 0, moods: ['broken', 'asleep', ...DARK], roofStars: 0 });
  expect(duringPowerCut(view, 0).moods).toEqual(Array(6).fill('working'));
  expect(duringPowerCut(view, 10)).toEqual(view);
  expect(awaitingLight({}, [])).toBeUndefined();
});

test('a department that has opened stays dark until its ceremony, which it has once', () => {
  const earned = { 'career-post-room-crunch': 1 };
  expect(viewTower(earned, [], 'sales').moods).toEqual(['working', 'asleep', ...DARK]);
  expect(awaitingLight(earned, [])).toBe('sales');
  const lessons = [lightingLesson('sales')];
  expect(viewTower(earned, lessons, 'sales').moods).toEqual(['working', 'broken', ...DARK]);
  expect(awaitingLight(earned, lessons)).toBeUndefined();
});

test('the finale’s stars stand on the roof', () => {
  expect(viewTower({ 'career-boardroom-crunch': 2, 'career-boardroom-morning': 3 }, [], 'sales').roofStars).toBe(2);
});
