import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { setBanned } from '../moderation/actions.ts';
import { expectProblem, sharedVerifier, standFor, startApi } from '../testing/harness.ts';
import { deletePlayer } from './personal-data.ts';

test.each([
  ['banned', 403, 'banned', (database, id) => setBanned(database, id, true)],
  ['deleted', 401, 'unauthorized', deletePlayer],
])('a player who is %s while their run is being checked gets %i', async (_, status, code, interfere) => {
  const verify = (playerId, ...rest) =>
    interfere(api.database, playerId).then(() => sharedVerifier.verify(playerId, ...rest));
  const api = await startApi({ verifier: { read: sharedVerifier.read, verify } });
  const ada = await api.newPlayer('Ada');
  expectProblem(await api.submit(ada, await api.newTicket(ada), standFor(10)), status, code);
  expect(await api.tables.run.count()).toBe(0);
});

test('deleting a player in the midst of their requests gives no 500, and leaves nothing of them', async () => {
  const api = await startApi();
  const ben = await api.newPlayer('Ben');
  const statuses = new Set();
  for (let round = 0; round < 16; round++) {
    const as = await api.newPlayer();
    const run = await api.score(as, 10, { daily: round % 2 === 0 });
    const ticket = await api.newTicket(as);
    const requests = [
      () => api.submit(as, ticket, standFor(20)),
      () => api.call('POST', '/api/tickets', { as, body: { game: 'printers', variant: 'classic' } }),
      () => api.call('PATCH', '/api/players/me', { as, body: { name: `Clerk ${round}` } }),
      () => api.call('POST', '/api/reports', { as, body: { player: ben.id } }),
      () => api.call('POST', '/api/reports', { as: ben, body: { run: run.id } }),
      () => api.call('DELETE', '/api/players/me', { as }),
      // An export that has begun is broken off.
      () => api.get('/api/players/me/export', { as }).catch(() => ({ status: 200 })),
      ...['daily', `players/${as.id}`, `players/${as.id}/runs`, `runs/${run.id}`, `runs/${run.id}/replay`]
        .concat(`boards/printers/classic?around=${as.id}`)
        .map((path) => () => api.get(`/api/${path}`, { as })),
    ];
    const answers = await Promise.all([
      api.call('DELETE', '/api/players/me', { as }),
      ...requests.map((request, index) => setTimeout((index * round) % 17).then(request)),
    ]);
    for (const { status } of answers) statuses.add(status);
  }
  expect([...statuses].filter((status) => status >= 500)).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([204, 401]));
  const tables = ['player', 'ticket', 'run', 'boardEntry', 'report'];
  expect(await Promise.all(tables.map((table) => api.tables[table].count()))).toEqual([1, 0, 0, 0, 0]);
});
