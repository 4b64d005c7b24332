import { expect, test } from 'vitest';
import { BANDS, bandLevels, loudness, onPhone, SAMPLE_RATE, truePeak } from './meter.ts';

const sine = (pitch, decibels, seconds = 1, phase = 0) =>
  Float32Array.from(
    { length: seconds * SAMPLE_RATE },
    (_, index) => 10 ** (decibels / 20) * Math.sin((2 * Math.PI * pitch * index) / SAMPLE_RATE + phase),
  );
const joined = (...parts) => Float32Array.from(parts.flatMap((part) => [...part]));

test("the standard's reference tone, 997 Hz at full scale in one channel, reads -3.01 LUFS", () => {
  const { momentary, integrated } = loudness([sine(997, 0)]);
  expect(integrated).toBeCloseTo(-3.01, 2);
  expect(momentary).toBeCloseTo(-3.01, 1);
});

test('two channels add up, and high notes count for more than low ones', () => {
  const inBoth = (pitch) => loudness([sine(pitch, -23), sine(pitch, -23)]).integrated;
  expect(inBoth(997)).toBeCloseTo(-23, 1);
  expect(inBoth(8000)).toBeCloseTo(-19.65, 1);
  expect(inBoth(40)).toBeCloseTo(-29.3, 0);
});

test('quiet stretches do not count towards integrated loudness', () => {
  const { integrated } = loudness([joined(sine(997, -40, 3), sine(997, -20, 10), sine(997, -90, 3))]);
  expect(integrated).toBeCloseTo(-23.15, 1);
});

test('the true peak is found between samples', () => {
  const eitherSideOfThePeak = sine(SAMPLE_RATE / 4, -6, 0.1, Math.PI / 4);
  expect(20 * Math.log10(Math.max(...eitherSideOfThePeak))).toBeCloseTo(-9, 1);
  expect(truePeak([eitherSideOfThePeak])).toBeCloseTo(-6, 1);
});

test('a phone plays a high note, and loses a low one', () => {
  const lost = (pitch) => loudness([sine(pitch, 0)]).integrated - loudness(onPhone([sine(pitch, 0)])).integrated;
  expect(lost(1000)).toBeCloseTo(0, 1);
  expect(lost(200)).toBeCloseTo(24, 0);
});

test('a note is strongest in its own band', () => {
  const levels = bandLevels([sine(1600, -20)], 0.5);
  expect(BANDS[levels.indexOf(Math.max(...levels))]).toBe(1600);
  expect(Math.max(...levels)).toBeCloseTo(-23, 1);
});
