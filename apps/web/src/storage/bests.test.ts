import { expect, test } from 'vitest';
import { Bests } from './bests.ts';
import { SafeStorage } from './safe-storage.ts';

const FIRST = { game: 'printers', variant: 'overtime', rules: 1, daily: false, seed: 7 };
const SECOND = { ...FIRST, rules: 2 };

test('each version has a best of its own, whether it was set here or on another device', () => {
  const bests = new Bests(SafeStorage.inMemory());
  bests.write(FIRST, true, 900);
  expect(bests.read(SECOND, false)).toBeUndefined();
  bests.learn([{ game: 'printers', variant: 'overtime', rules: 2, score: 400 }]);
  expect([bests.read(FIRST, true), bests.read(SECOND, true)]).toEqual([900, 400]);
});

test('a new daily replaces the last one’s best, and leaves that of another version', () => {
  const bests = new Bests(SafeStorage.inMemory());
  const dailies = [
    { ...FIRST, daily: true },
    { ...SECOND, daily: true },
    { ...SECOND, daily: true, seed: 8 },
  ];
  for (const daily of dailies) bests.write(daily, true, 100);
  expect(dailies.map((daily) => bests.read(daily, true))).toEqual([100, undefined, 100]);
});

test('a game’s bests are listed once for each board, ranked before unranked, and without dailies', () => {
  const bests = new Bests(SafeStorage.inMemory());
  bests.write(FIRST, true, 900);
  bests.write(FIRST, false, 950);
  bests.write(SECOND, false, 400);
  bests.write({ ...FIRST, variant: 'classic', daily: true }, true, 100);
  bests.write({ ...FIRST, game: 'roguelike' }, true, 100);
  expect(bests.listOf('printers')).toEqual([
    { variant: 'overtime', rules: 2, score: 400 },
    { variant: 'overtime', rules: 1, score: 900 },
  ]);
});

test('a player is a returning one after any run under older rules, even a daily', () => {
  const bests = new Bests(SafeStorage.inMemory());
  bests.write(SECOND, true, 400);
  bests.write({ ...FIRST, variant: 'career-sales-morning' }, true, 400);
  expect(bests.hasPlayedBefore('printers', 2)).toBe(false);
  bests.write({ ...FIRST, daily: true }, true, 100);
  expect([bests.hasPlayedBefore('printers', 2), bests.hasPlayedBefore('roguelike', 2)]).toEqual([true, false]);
});
