import { ROUND_GRACE_MS } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { columnsOf, slidesOf } from './slides.ts';

const HOUR = 3_600_000;
const at = (hours) => new Date(hours * HOUR).toISOString();
const rounds = [0, 1, 2].map((hour) => ({ opensAt: at(hour), closesAt: at(hour + 1) }));
const tournament = { rounds, winners: [], standings: [{ results: [{}, {}, null] }] };
const named = (slides) => slides.map(({ kind, page, round }) => `${kind} ${page ?? round}`);

test('a replay is shown only of a round whose grace has ended', () => {
  const tables = ['standings 0', 'round 0', 'round 1'];
  expect(named(slidesOf(tournament, 8, 0, HOUR + ROUND_GRACE_MS - 1))).toEqual(tables);
  expect(named(slidesOf(tournament, 8, 0, 2 * HOUR))).toEqual([...tables, 'replay 0']);
  expect(named(slidesOf(tournament, 8, 0, 9 * HOUR))).toEqual([...tables, 'replay 1']);
});

test('every page of a large league gets its turn, and each cycle begins with the leaders', () => {
  const cycles = [0, 1, 2].map((cycle) => slidesOf(null, 41, cycle, 0).map(({ page }) => page));
  expect(cycles).toEqual([
    [0, 1, 2],
    [0, 3, 4],
    [0, 5, 1],
  ]);
});

test('a winner comes first', () => {
  expect(slidesOf({ ...tournament, winners: [{}] }, 8, 0, 9 * HOUR)[0]).toEqual({ kind: 'winner' });
});

test('of seven rounds, the latest three to have opened get a column', () => {
  const week = [0, 1, 2, 3, 4, 5, 6].map((hour) => ({ number: hour + 1, opensAt: at(hour), closesAt: at(hour + 1) }));
  const shownAt = (hours) =>
    columnsOf({ rounds: week }, hours * HOUR)
      .map(({ number }) => number)
      .join('');
  expect([-1, 1.5, 4.5, 99].map(shownAt)).toEqual(['123', '123', '345', '567']);
});
