import { afterEach, expect, test, vi } from 'vitest';
import { seenWithin } from './message.ts';

afterEach(() => vi.restoreAllMocks());

test.each([
  [1000, [4500, 5000]],
  [1001, [4000, 4500, 5000]],
  [60_000, [100, 4000, 4500, 5000]],
  [0, []],
])('the messages of the last %i ms are the latest ones, and never one that nobody saw', (ms, expected) => {
  vi.spyOn(performance, 'now').mockReturnValue(5000);
  const messages = [undefined, 100, 4000, 4500, 5000].map((seenAt) => ({ seenAt }));
  expect(seenWithin(messages, ms).map(({ seenAt }) => seenAt)).toEqual(expected);
});
