import { expect, test } from 'vitest';
import { rankStandings } from './standings.ts';

/** Each round is a score by player. The last is the latest. */
function rank(...rounds) {
  const tries = rounds.map((scores) =>
    Object.entries(scores).map(([playerId, score], runSerial) => ({ playerId, score, runSerial, run: playerId })),
  );
  return rankStandings(tries, rounds.length - 1);
}
const lines = (placings) => placings.map(({ rank: place, playerId, points }) => `${place} ${playerId} ${points}`);

test('places earn 10, 8, 6, 5, 4, 3 and 2, and every later one 1', () => {
  const scores = Object.fromEntries([...'abcdefghij'].map((name, index) => [name, 90 - 10 * index]));
  expect(rank(scores).map(({ points }) => points)).toEqual([10, 8, 6, 5, 4, 3, 2, 1, 1, 1]);
});

test('equal scores share a place and its points, and a round that is not played earns none', () => {
  const placings = rank({ a: 5, b: 5, c: 0 }, { c: 0 });
  expect(lines(placings)).toEqual(['1 c 16', '2 a 10', '2 b 10']);
  expect(placings[1].results).toEqual([{ rank: 1, points: 10, score: 5, run: 'a' }, null]);
});

test('of equal totals, the one with the better places comes first', () => {
  expect(lines(rank({ x: 9, steady: 8, streaky: 7 }, { streaky: 9, steady: 8 }))).toEqual([
    '1 streaky 16',
    '2 steady 16',
    '3 x 10',
  ]);
  expect(lines(rank({ a: 2, b: 1 }, { b: 2, a: 1 }))).toEqual(['1 a 18', '1 b 18']);
});

test('a move is measured from the standings without the latest round', () => {
  const moves = rank({ a: 2, b: 1 }, { b: 2, c: 1 }).map(({ playerId, previousRank }) => [playerId, previousRank]);
  expect(moves).toEqual([
    ['b', 2],
    ['a', 1],
    ['c', null],
  ]);
});
