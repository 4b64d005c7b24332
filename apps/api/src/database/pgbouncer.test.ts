import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, test } from 'vitest';
import { freePort } from '../../../../scripts/lib/postgresql.ts';
import { findProgram } from '../../../../scripts/lib/programs.js';
import { scratchFolder, scratchLocation, startApi } from '../testing/harness.ts';
import { listening } from '../testing/processes.ts';

test.each(['session', 'transaction'])('behind PgBouncer in %s mode, runs are stored and ranked', async (mode) => {
  const location = await scratchLocation();
  const { host, port, user, password, database } = new pg.Client(location.databaseUrl);
  const direct = new pg.Client(location.databaseUrl);
  await direct.connect();
  await direct.query(`ALTER DATABASE ${database} SET DateStyle = 'German'`).finally(() => direct.end());

  const [folder, ownPort] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const settings = [
    '[databases]',
    `${database} = host=${host} port=${port} user=${user} ${password ? `password=${password}` : ''}`,
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${ownPort}`, 'unix_socket_dir =', 'auth_type = any'],
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  // It refuses to run as root.
  const asUser = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  await listening(ownPort, findProgram(['pgbouncer']), [...asUser, join(folder, 'pgbouncer.ini')]);

  const databaseUrl = `postgresql://${user}@127.0.0.1:${ownPort}/${database}`;
  const api = await startApi({ location: { ...location, databaseUrl } });
  await Promise.all([10, 20, 30, 40, 50, 60].map(async (steps) => api.score(await api.newPlayer(), steps)));
  const { entries } = await api.board();
  expect(entries.map(({ score }) => score)).toEqual([60, 50, 40, 30, 20, 10]);
  expect(entries[0].playedAt).toMatch(/^2030-01-07T00:00/);
  // The next transaction may be sent to a connection that has not seen a prepared statement.
  const countPrepared = async ({ database: { direct } }) =>
    direct.read(async (queries) => (await queries.$queryRaw`SELECT name FROM pg_prepared_statements`).length);
  expect(await countPrepared(api)).toBe(0);
  expect(await countPrepared(await startApi({ location }))).toBe(1);
  expect((await api.get('/api/health')).status).toBe(200);
});
