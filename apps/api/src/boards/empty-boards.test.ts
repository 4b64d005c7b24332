import { DAY_MS } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { standFor, startApi } from '../testing/harness.ts';

const EMPTY = { entries: [], total: 0, next: null };

test.each([
  ['roguelike/classic-8x8?live=true', 'turn-based'],
  ['roguelike/overtime?live=true&period=daily&around=someone', 'turn-based'],
  ['printers/classic?period=daily&date=2030-01-08', 'opens on 2030-01-08'],
  ['printers/classic?period=week&date=2030-01-16', 'opens on 2030-01-14'],
])('a board that no run can be on says why: %s', async (board, reason) => {
  const api = await startApi();
  const { status, body } = await api.get(`/api/boards/${board}`);
  expect([status, body]).toEqual([200, { ...EMPTY, emptyBecause: expect.stringContaining(reason) }]);
});

test('a board that is only waiting for its first run gives no reason', async () => {
  const api = await startApi();
  for (const board of [
    'roguelike/classic-8x8?live=false',
    'printers/classic?live=true',
    'printers/classic?period=daily&date=2030-01-07',
    'printers/classic?period=week&date=2030-01-13',
    'printers/classic?date=2031-01-01',
  ]) {
    expect((await api.get(`/api/boards/${board}`)).body).toEqual(EMPTY);
  }
});

test('a day that has runs shows them, even after the clock is put back to before it', async () => {
  const api = await startApi();
  const ada = await api.newPlayer('Ada');
  const ticket = await api.newTicket(ada, { game: 'printers', variant: 'classic', daily: true });
  api.pass(1000);
  await api.submit(ada, ticket, standFor(10));
  api.pass(-DAY_MS);
  const { body } = await api.get('/api/boards/printers/classic?period=daily&date=2030-01-07');
  expect([body.total, body.emptyBecause]).toEqual([1, undefined]);
});
