import { expect, test, vi } from 'vitest';
import { compileMechanics, hooksOf, pickMechanics } from './mechanics.ts';

const KNOWN = [
  { name: 'rain', step: () => 'wet' },
  { name: 'sun', step: () => 'dry' },
  { name: 'rainbow', needs: ['rain', 'sun'] },
];

test('hooks run in the order of the list, and a mechanic without one is passed over', () => {
  const steps = hooksOf(pickMechanics(KNOWN, ['sun', 'rainbow', 'rain']), 'step');
  expect(steps.map((step) => step())).toEqual(['dry', 'wet']);
});

test.each([
  [['snow'], 'There is no mechanic "snow". The mechanics are: rain, sun, rainbow.'],
  [['sun', 'sun'], 'The mechanic "sun" is listed twice.'],
  [['rain', 'rainbow'], 'The mechanic "rainbow" needs "sun", which is not listed.'],
])('the list %j is refused with its cause', (names, reason) => {
  expect(() => pickMechanics(KNOWN, names)).toThrow(reason);
});

test('runs that take turns each get their own hooks, worked out once', () => {
  const compile = vi.fn((mechanics) => mechanics.map(({ name }) => name).join());
  const hooksFor = compileMechanics(KNOWN, compile);
  const [first, second] = [['rain'], ['sun']];
  compile.mockClear();
  expect([first, second, first, first, second].map(hooksFor)).toEqual(['rain', 'sun', 'rain', 'rain', 'sun']);
  expect(compile).toHaveBeenCalledTimes(2);
});
