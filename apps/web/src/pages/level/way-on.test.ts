import { isFinale, isShift } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { LEVELS } from '../../games/catalogue.ts';
import { wayOnFrom } from './way-on.ts';

const FINALE = LEVELS.findIndex(({ level }) => isFinale(level));
const oneStarBefore = (index) =>
  Object.fromEntries(LEVELS.slice(0, index).flatMap(({ name, level }) => (isShift(level) ? [[name, 1]] : [])));

test('a player who is short of the total is led to the finale, whose briefing says so', () => {
  expect(wayOnFrom(LEVELS[FINALE - 1], 1, oneStarBefore(FINALE)).path).toContain(LEVELS[FINALE].name);
});

test('a lunch without a star can be skipped, and a shift cannot', () => {
  expect(wayOnFrom(LEVELS[0], 0, {})).toBeUndefined();
  expect(wayOnFrom(LEVELS[1], 0, oneStarBefore(1)).label).toBe('Skip it');
});
