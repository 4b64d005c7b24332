import { expect, test } from 'vitest';
import { pixelRatioFor, QUALITIES, QualityGovernor } from './quality.ts';

function levelAfter(frames) {
  const governor = new QualityGovernor();
  for (const frameMs of frames) governor.watch(frameMs);
  return governor.level;
}

test.each([
  [60, 'high'],
  [30, 'medium'],
  [20, 'low'],
  [5, 'lowest'],
])('a machine stuck at %i frames a second settles on %s', (rate, level) => {
  expect(levelAfter(Array(600).fill(1000 / rate))).toBe(level);
});

test('one long gap, as from a hidden tab, changes nothing', () => {
  expect(levelAfter([16, 60_000, ...Array(100).fill(16)])).toBe('high');
});

test('extra pixels are drawn only where they are affordable', () => {
  expect(pixelRatioFor(QUALITIES.high, 1, 1280 * 720)).toBe(2);
  expect(pixelRatioFor(QUALITIES.high, 1, 3840 * 2160)).toBe(1);
  expect(pixelRatioFor(QUALITIES.high, 3, 360 * 640)).toBe(2);
});
