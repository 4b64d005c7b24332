import { Run } from '@out-of-order/engine';
import { moveCost, roguelike } from '@out-of-order/games/roguelike';
import { expect, test } from 'vitest';
import { describeSurroundings } from '../describe.ts';
import { views } from './views.ts';

const start = (variant, rules) => new Run(roguelike, { variant, rules, seed: 1 }).state;

test('the cards tell of the version that is played', () => {
  const [first, second] = [1, 2].map((rules) => views.featuresOf(start('overtime', rules)));
  expect(Object.keys(second).filter((name) => !(name in first))).toEqual(['break-free', 'fatigue']);
  expect([first.static.rule, second.static.rule].map((rule) => rule.includes('walk into'))).toEqual([false, true]);
  expect([first.cover.rule, second.cover.rule].map((rule) => rule.includes('edge'))).toEqual([false, true]);
  expect([1, 2].map((rules) => Object.keys(views.featuresOf(start('classic-8x8', rules))))).toEqual([
    [],
    ['break-free'],
  ]);
});

test('a dearer move is announced on the first floor that has one, and the card gives its least and most', () => {
  const state = start('overtime', 2);
  const onFloor = (number) => ({ ...state, level: { ...state.level, number } });
  const [floor, least, , most] = views.cardOf(state, 'fatigue').rule.match(/\d+/g).map(Number);
  expect([floor - 1, floor, 99].map((number) => moveCost(onFloor(number)))).toEqual([1, least, most]);
  expect(views.featuresIn(onFloor(floor - 1))).not.toContain('fatigue');
  expect(views.featuresIn(onFloor(floor))).toContain('fatigue');
  expect(describeSurroundings(onFloor(floor))).toContain(`Each move costs ${least}.`);
});
