import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standFor, startApi } from '../testing/harness.ts';
import { boardFor } from './board.ts';
import { TopPages } from './top-pages.ts';

const BOARD = boardFor({ game: 'printers', variant: 'classic', rules: 1, seats: 1 }, 'all', '');
const pageOf = (total, score = 50) => ({ entries: [{ score }], total, next: 'more' });

test('after every run, each cached top page is what the database would give', async () => {
  const api = await startApi();
  const players = await Promise.all(Array.from({ length: 8 }, () => api.newPlayer()));
  const runs = fc.sample(fc.tuple(fc.nat(7), fc.integer({ min: 1, max: 6 })), 30);
  // The clock stands still, so no page goes stale. Short runs may arrive at once.
  for (const [index, steps] of runs) {
    await api.submit(players[index], await api.newTicket(players[index]), standFor(steps));
    for (const query of ['limit=1', 'limit=3', 'limit=3&period=week&live=true'])
      expect(await api.board(query)).toEqual(await api.board(`${query}&around=nobody`));
  }
});

test('a run below a page changes its total without a read, and one that reaches it drops it', async () => {
  const pages = new TopPages(() => new Date(0));
  await pages.get('/top', BOARD, 1, async () => pageOf(9));
  pages.update({ board: BOARD, best: 50, total: 10 });
  expect(JSON.parse(pages.peek('/top'))).toEqual(pageOf(10));
  pages.update({ board: BOARD, best: 51, total: 11 });
  expect(pages.peek('/top')).toBeUndefined();
});

test.each([
  [1, pageOf(10)],
  [99, pageOf(10, 99)],
])('whoever asks after a run of %i gets it, though a read from before it is under way', async (best, expected) => {
  const pages = new TopPages(() => new Date(0));
  const before = pages.get('/top', BOARD, 1, async () => pageOf(9));
  pages.update({ board: BOARD, best, total: 10 });
  const after = pages.get('/top', BOARD, 1, async () => pageOf(10, 99));
  expect([JSON.parse(await before), JSON.parse(await after)]).toEqual([pageOf(9), expected]);
});

test('an address is forgotten at midnight, when it may mean another board', async () => {
  let now = Date.UTC(2030, 0, 7) - 1;
  const pages = new TopPages(() => new Date(now));
  await pages.get('/daily', BOARD, 1, async () => pageOf(9));
  expect(pages.peek('/daily')).toBeDefined();
  now++;
  expect(pages.peek('/daily')).toBeUndefined();
});
