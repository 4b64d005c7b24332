import { expect, test } from 'vitest';
import { formatSteps } from './time.ts';

test.each([
  [0, '0:00.00'],
  [1, '0:00.01'],
  [59, '0:00.98'],
  [3599, '0:59.98'],
  [6438, '1:47.30'],
  [72_000, '20:00.00'],
])('%i steps show as %s', (steps, shown) => {
  expect(formatSteps(steps)).toBe(shown);
});
