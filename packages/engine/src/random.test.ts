import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStream, MAX_SEED, randomBelow, randomBetween, randomItem } from './random.ts';

const draw = (stream, count, bound = 1000) => Array.from({ length: count }, () => randomBelow(stream, bound));

test('a clone of a stream continues identically', () => {
  const stream = createStream(7, 'dice');
  draw(stream, 5);
  expect(draw(structuredClone(stream), 20)).toEqual(draw(stream, 20));
});

test('neighbouring seeds and different purposes give different numbers', () => {
  const streams = [createStream(0, 'a'), createStream(1, 'a'), createStream(0, 'b'), createStream(MAX_SEED, 'a')];
  expect(new Set(streams.map((stream) => draw(stream, 4).join())).size).toBe(4);
});

test('randomBetween stays within its bounds', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: MAX_SEED }),
      fc.integer({ min: -99, max: 99 }),
      fc.nat(9),
      (seed, least, span) => {
        const value = randomBetween(createStream(seed, 'test'), least, least + span);
        expect(value).toBeGreaterThanOrEqual(least);
        expect(value).toBeLessThanOrEqual(least + span);
      },
    ),
  );
});

test.each([
  ['along one stream', () => draw(createStream(1, 'dice'), 60_000, 6)],
  ['across seeds', () => Array.from({ length: 60_000 }, (_, seed) => randomBelow(createStream(seed, 'dice'), 6))],
])('a die is fair %s', (_, roll) => {
  const rolls = roll();
  for (let face = 0; face < 6; face++) {
    expect(Math.abs(rolls.filter((value) => value === face).length - 10_000)).toBeLessThan(350);
  }
});

test('drawing from an empty list is an error', () => {
  expect(() => randomItem(createStream(1, 'test'), [])).toThrow('empty list');
});
