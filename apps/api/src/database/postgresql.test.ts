import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { DAY_MS } from '@out-of-order/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { Authenticator } from '../testing/authenticator.ts';
import { expectProblem, scratchFolder, scratchLocation, standFor, startApi } from '../testing/harness.ts';
import { startLeague } from '../testing/leagues.ts';
import { addPasskey, signIn } from '../testing/passkeys.ts';
import { command } from '../testing/processes.ts';
import { Prisma } from './generated/sqlite/client.ts';
import { databaseFile } from './open.ts';

/** A way to the test's database that can be cut and mended. */
async function unreliableLink(databaseUrl) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(target.port || 5432, target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    return near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => relay.close());

  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${relay.address().port}` }).href,
    setCut(value) {
      isCut = value;
      for (const socket of sockets) socket.destroy();
    },
  };
}

test('while the database is away the answer is 503, and the server recovers with no restart', async () => {
  const location = await scratchLocation();
  const link = await unreliableLink(location.databaseUrl);
  const api = await startApi({ location: { ...location, databaseUrl: link.url } });
  const ada = await api.newPlayer();
  const ticket = await api.newTicket(ada);

  link.setCut(true);
  for (const response of [
    await api.submit(ada, ticket, standFor(5)),
    await api.get('/api/boards/printers/classic'),
    await api.get('/api/health'),
  ]) {
    expectProblem(response, 503, 'busy');
    expect(response.headers['retry-after']).toBe('5');
  }
  expect((await api.get('/runs/any')).status).toBe(200);

  link.setCut(false);
  expect((await api.submit(ada, ticket, standFor(5))).status).toBe(201);
  expect((await api.board()).total).toBe(1);
});

test('a database that cannot be opened gives one line, without its password', async () => {
  const location = await scratchLocation();
  const url = Object.assign(new URL(location.databaseUrl), { password: 'hunter2', pathname: 'missing' });
  const { status, stderr } = await command({ ...location, databaseUrl: url.href }, 'serve', '--port', '0');
  expect([status, stderr.trimEnd().split('\n')]).toEqual([
    1,
    [expect.stringMatching(/Cannot open the database postgres.*\/missing: /)],
  ]);
  expect(stderr).not.toContain('hunter2');
});

test('copy-to moves everything into an empty database, and only an empty one', async () => {
  const office = await startLeague({ location: { dataDir: scratchFolder() } });
  const { api: source, ada, ben, zed, league } = office;
  const tournament = await office.start();
  await office.play(ben, tournament.rounds[0], 60);
  await office.post(ben, '/reports', { league: league.id });
  const authenticator = new Authenticator();
  await addPasskey(source, ada, authenticator);
  await signIn(source, authenticator);
  const run = await source.score(ada, 100);
  await source.score(ben, 90, { daily: true });
  await source.call('POST', '/api/reports', { as: ben, body: { run: run.id } });
  const saved = await source.newTicket(ben);

  const location = await scratchLocation();
  expect(await command(source.location, 'copy-to', location.databaseUrl)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Stop it first'),
  });
  const stopped = { dataDir: scratchFolder() };
  await command(source.location, 'backup', databaseFile(stopped.dataDir));
  expect(await command(stopped, 'copy-to', location.databaseUrl)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Copying'),
  });
  const target = await startApi({ location });
  for (const table of Object.values(Prisma.ModelName).map((name) => name[0].toLowerCase() + name.slice(1))) {
    expect(new Set(await target.tables[table].findMany())).toEqual(new Set(await source.tables[table].findMany()));
  }
  expect((await signIn(target, authenticator)).body.id).toBe(ada.id);
  await target.call('POST', '/api/leagues/join', { as: zed, body: { code: league.code } });
  expect((await target.get(`/api/tournaments/${tournament.id}`, { as: zed })).body.standings).toMatchObject([
    { points: 10 },
  ]);
  target.pass(60_000);
  expect((await target.submit(ben, saved, standFor(200))).body.rank).toBe(1);
  target.pass(DAY_MS);
  expect((await target.score(ada, 10, { daily: true })).rank).toBe(1);
  expect(await command(stopped, 'copy-to', location.databaseUrl)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already holds data'),
  });
});

test("an operator's command on a database that no server has used says so, and does not migrate it", async () => {
  const location = await scratchLocation();
  for (const _ of [1, 2]) {
    expect(await command(location, 'recheck')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no server has ever used it'),
    });
  }
});

test.each([
  "DateStyle = 'SQL, DMY'",
  "DateStyle = 'German'",
  "TimeZone = 'Pacific/Kiritimati'",
  "default_transaction_isolation = 'serializable'",
  "bytea_output = 'escape'",
])('a database whose own setting is %s gives the same answers', async (setting) => {
  const first = await startApi();
  await first.tables.$executeRawUnsafe(
    `ALTER DATABASE ${new URL(first.location.databaseUrl).pathname.slice(1)} SET ${setting}`,
  );
  const api = await startApi({ location: first.location });
  const [run] = await Promise.all([0, 0, 0, 0].map(async () => api.score(await api.newPlayer(), 60)));
  expect((await api.board('period=week')).total).toBe(4);
  expect((await api.get(`/api/runs/${run.id}`)).body.playedAt).toMatch(/^2030-01-07T00:00:0/);
  expect((await api.get(`/api/runs/${run.id}/replay`)).body.inputs).toEqual(standFor(60).inputs);
});

/** A way to the test's database that speaks TLS, with a certificate that it signed itself. */
async function selfSignedLink(databaseUrl) {
  const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) => join(scratchFolder(), name));
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate];
  execFileSync('openssl', [...request, ...subject], { stdio: 'ignore' });
  const target = new URL(databaseUrl);
  const relay = createServer(async (plain) => {
    // The client asks for TLS in the clear, and "S" agrees.
    await once(plain, 'data');
    plain.write('S');
    const near = new TLSSocket(plain, { isServer: true, key: readFileSync(key), cert: readFileSync(certificate) });
    pipeline(near, connect(target.port || 5432, target.hostname), near, () => {});
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => relay.close());
  return { url: Object.assign(new URL(databaseUrl), { host: `localhost:${relay.address().port}` }).href, certificate };
}

test('a self-signed certificate is refused with two ways out, and both work', async () => {
  const location = await scratchLocation();
  const { url, certificate } = await selfSignedLink(location.databaseUrl);
  const { status, stderr } = await command({ ...location, databaseUrl: `${url}?sslmode=require` }, 'serve');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/not trusted.*sslrootcert=.*sslmode=no-verify/)]);
  for (const query of ['sslmode=no-verify', `sslmode=verify-full&sslrootcert=${certificate}`]) {
    const api = await startApi({ location: { ...location, databaseUrl: `${url}?${query}` } });
    expect((await api.get('/api/health')).status).toBe(200);
  }
});
