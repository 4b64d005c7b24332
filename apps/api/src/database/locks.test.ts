import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchLocation, standFor, startApi } from '../testing/harness.ts';
import { holdWriteLock } from '../testing/other-program.ts';
import { serve } from '../testing/processes.ts';

test('while another program holds the lock, writes and health get 503, and what is acknowledged later is on disk', async () => {
  const location = await scratchLocation();
  const server = await serve(location);
  const { token } = await server.call('/api/players', {});
  const ticket = await server.call('/api/tickets', { game: 'printers', variant: 'classic' }, token);
  const sendRun = () => server.call('/api/runs', { ticket: ticket.id, ...standFor(30) }, token);

  const letGo = await holdWriteLock(location);
  const refused = await Promise.all([sendRun(), server.call('/api/players', {}), server.call('/api/health')]);
  expect(refused).toMatchObject(Array(3).fill({ status: 503, code: 'busy' }));
  await letGo();

  const players = [];
  for (let count = 0; count < 5; count++) players.push(await server.call('/api/players', {}));
  const run = await sendRun();
  await server.stop('SIGKILL');
  const restarted = await serve(location);
  for (const { id, name, token } of players)
    expect(await restarted.call('/api/players/me', undefined, token)).toEqual({ id, name });
  expect(await restarted.call(`/api/runs/${run.id}`)).toMatchObject({ score: 30 });
});

test('a write that is waiting for the lock holds up no page and no read, and goes through once the lock is free', async () => {
  const api = await startApi();
  await api.score(await api.newPlayer('Ada'), 10);
  const letGo = await holdWriteLock(api.location);

  // Were the wait to stop the event loop, the reads and the release would come only after it had given up.
  const waiting = api.call('POST', '/api/players', { body: { name: 'Ben' } });
  await setTimeout(100);
  expect((await api.get('/')).status).toBe(200);
  expect((await api.board()).total).toBe(1);
  await letGo();
  expect((await waiting).status).toBe(201);
});
