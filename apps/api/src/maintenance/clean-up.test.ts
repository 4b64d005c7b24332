import { DAY_MS } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { standFor, startApi } from '../testing/harness.ts';
import { cleanUp } from './clean-up.ts';

test('only expired tickets go, and only players with no run and no ticket', async () => {
  const api = await startApi();
  const players = {};
  for (const name of ['Idle', 'Lapsed', 'Saved', 'Played']) players[name] = await api.newPlayer(name);
  await api.newTicket(players.Lapsed);
  const run = await api.score(players.Played, 10);
  api.pass(20 * DAY_MS);
  const saved = await api.newTicket(players.Saved);
  api.pass(29 * DAY_MS);
  await api.newPlayer('Newcomer');

  expect(await cleanUp(api.database, api.clock(), undefined)).toEqual({ tickets: 1, players: 2, replays: 0 });
  expect((await api.tables.player.findMany()).map(({ name }) => name).sort()).toEqual(['Newcomer', 'Played', 'Saved']);
  expect((await api.submit(players.Saved, saved, standFor(20))).status).toBe(201);
  expect((await api.get(`/api/runs/${run.id}/replay`)).status).toBe(200);
});

test('when asked, old replays that are on no board are dropped, and their runs stay', async () => {
  const api = await startApi();
  const ada = await api.newPlayer();
  const ticket = await api.newTicket(ada);
  const beaten = (await api.submit(ada, ticket, standFor(10))).body;
  const best = await api.score(ada, 50);
  api.pass(3 * DAY_MS);
  const recent = await api.score(ada, 20);

  expect((await cleanUp(api.database, api.clock(), 2)).replays).toBe(1);
  const statusOf = async (path) => (await api.get(`/api/runs/${path}`)).status;
  expect(
    await Promise.all([beaten.id, ...[beaten, best, recent].map(({ id }) => `${id}/replay`)].map(statusOf)),
  ).toEqual([200, 404, 200, 200]);
  expect((await api.submit(ada, ticket, standFor(10))).body.id).toBe(beaten.id);
});
