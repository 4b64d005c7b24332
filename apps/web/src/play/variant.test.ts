import { expect, test } from 'vitest';
import { dailyVariant, modesOf, variantIn, viewVariant } from './variant.ts';

const MARKS = { bronze: 1, silver: 2, gold: 3 };
const SOLO = { seats: 1, hasDaily: false, newestVersion: 1, medals: {}, scoreKind: 'points', formatScore: String };
const gameOf = (...variants) => ({
  words: { title: 'Stapler' },
  description: { id: 'stapler', variants: variants.map((variant) => ({ ...SOLO, ...variant })) },
});

// The names mislead on purpose, and medals do not go with a daily.
const game = gameOf(
  { name: 'overtime', mode: 'classic', newestVersion: 3, medals: { 2: MARKS } },
  { name: 'pairs', mode: 'overtime', seats: 2, hasDaily: true },
  { name: 'night', mode: 'overtime', scoreKind: 'time' },
  { name: 'lunch', mode: 'classic', hasDaily: true },
);

test('a mode leads to the variant played last in it, or else to its first for one player', () => {
  expect(variantIn(game, 'overtime')).toBe('night');
  expect(variantIn(game, 'classic', 'lunch')).toBe('lunch');
  expect(variantIn(game, 'classic', 'night')).toBe('overtime');
  expect(variantIn(game, 'classic', 'withdrawn')).toBe('overtime');
});

test('the daily is of a variant that says it has one, with medals or without', () => {
  expect(dailyVariant(game)).toBe('lunch');
});

test('a game with one plain variant offers no other mode and no daily', () => {
  const plain = gameOf({ name: 'only', mode: 'classic' });
  expect([modesOf(plain), variantIn(plain, 'overtime'), dailyVariant(plain)]).toEqual([['classic'], 'only', undefined]);
});

test('the newest version is shown unless another is named, and each has its own medals', () => {
  expect(viewVariant(game, { variant: 'overtime' })).toMatchObject({
    version: 3,
    earlierVersion: undefined,
    medals: undefined,
    title: 'Stapler · Classic',
  });
  expect(viewVariant(game, { variant: 'overtime', rules: 2 })).toMatchObject({
    earlierVersion: 2,
    medals: MARKS,
    title: 'Stapler · Classic · Version 2',
  });
});

test('two variants of one game can read their scores differently', () => {
  expect(['lunch', 'night'].map((variant) => viewVariant(game, { variant }).formatScore(3600))).toEqual([
    '3,600',
    '1:00.00',
  ]);
});

test('a variant that only the server knows is shown by its name, with no medals', () => {
  expect(viewVariant(game, { variant: 'new' })).toMatchObject({ label: 'new', medals: undefined, hasDaily: false });
});
