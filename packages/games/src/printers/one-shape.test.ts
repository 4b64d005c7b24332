import { Run } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { printers } from './game.ts';

test('every variant’s state has the same fields in the same order, and so have its rules', () => {
  const states = [...printers.variants, ...printers.levels].map(
    ({ name }) => new Run(printers, { variant: name, rules: 'current', seed: 1, daily: name === 'classic' }).state,
  );
  expect(new Set(states.map((state) => `${Object.keys(state)} ${Object.keys(state.rules)}`)).size).toBe(1);
});
