import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectProblem, isPostgresql, scratchLocation, standFor, startApi } from './testing/harness.ts';
import { command, serve } from './testing/processes.ts';
import { createVerifier } from './verification/verifier.ts';

const FAULTY_WORKER = new URL('./testing/faulty-worker.js', import.meta.url);
const BOARD = '/api/boards/printers/classic';

test('two servers start together on an empty database; one is killed under load, and no acknowledged run is lost', async () => {
  const location = await scratchLocation();
  const [doomed, survivor] = await Promise.all([serve(location), serve(location)]);
  const acknowledged = [await survivor.score(50)];
  await Promise.allSettled(
    Array.from({ length: 8 }, async (_, player) => {
      while (true) {
        acknowledged.push(await doomed.score(10 + player));
        if (acknowledged.length === 40) doomed.stop('SIGKILL');
      }
    }),
  );

  for (const server of [survivor, await serve(location)]) {
    const { entries, total } = await server.call(`${BOARD}?limit=100`);
    expect(entries.map(({ run }) => run)).toEqual(expect.arrayContaining(acknowledged.map(({ id }) => id)));
    expect(total).toBe(entries.length);
  }
  expect(doomed.log()).toContain('/api/tickets');
  expect(acknowledged.filter(({ token }) => doomed.log().includes(token))).toEqual([]);
});

test("one server shows another's run within a second, even from its cache", async () => {
  const first = await startApi();
  const second = await startApi({ location: first.location });
  expect((await second.board()).total).toBe(0);
  await first.score(await first.newPlayer(), 10);
  second.pass(1000);
  expect((await second.board()).total).toBe(1);
});

test('SIGTERM finishes the run that is being sent, and then exits cleanly', async () => {
  const server = await serve(await scratchLocation());
  const { token } = await server.call('/api/players', {});
  const ticket = await server.call('/api/tickets', { game: 'printers', variant: 'classic' }, token);
  const body = JSON.stringify({ ticket: ticket.id, ...standFor(30) });
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  socket.write(
    `POST /api/runs HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer ${token}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  await vi.waitUntil(() => server.log().includes('/api/runs'), 20_000);

  const stopped = server.stop('SIGTERM');
  await vi.waitUntil(async () => (await server.call('/api/health').catch(() => ({}))).status !== 'ok', 20_000);
  socket.write(body);
  expect(await text(socket)).toContain('201 Created');
  expect(await stopped).toEqual([0, null]);
});

test('a write that fails, as on a full disk, is a 503 that stores nothing, and the run can be sent again', async () => {
  const api = await startApi();
  const ada = await api.newPlayer();
  const [earlier, ticket] = [await api.newTicket(ada), await api.newTicket(ada)];
  // Each fills most of a page, so that SQLite needs a new one for the second.
  const fidget = (steps) => ({
    inputs: [...Array.from({ length: steps }, (_, step) => [step % 2, 1]), [255, 1]],
    score: steps,
  });
  api.pass(40_000);
  await api.submit(ada, earlier, fidget(1700));

  await setDiskFull(api.tables, true);
  expectProblem(await api.submit(ada, ticket, fidget(1800)), 503, 'busy');
  expect([await api.tables.run.count(), (await api.board()).entries[0].score]).toEqual([1, 1700]);
  expectProblem(await api.get('/api/health'), 503, 'busy', 'disk may be full');
  await setDiskFull(api.tables, false);
  api.pass(15_000);
  expect((await api.get('/api/health')).status).toBe(200);
  expect((await api.submit(ada, ticket, fidget(1800))).body).toMatchObject({ rank: 1, personalBest: true });
});

async function setDiskFull(tables, isFull) {
  if (!isPostgresql()) {
    // Migrations leave free pages in the file, which would hold the run.
    if (isFull) await tables.$executeRaw`VACUUM`;
    return tables.$queryRawUnsafe(`PRAGMA max_page_count = ${isFull ? 1 : 100_000}`);
  }
  if (!isFull) return tables.$executeRaw`DROP TRIGGER full_disk ON "ScoreCount"`;
  await tables.$executeRaw`CREATE FUNCTION full_disk() RETURNS trigger AS $$ BEGIN RAISE disk_full; END $$ LANGUAGE plpgsql`;
  return tables.$executeRaw`CREATE TRIGGER full_disk BEFORE INSERT ON "ScoreCount" EXECUTE FUNCTION full_disk()`;
}

test('a full verification queue answers busy, and the run can be sent again', async () => {
  const verifier = createVerifier(FAULTY_WORKER, { mostLoad: 1 });
  const api = await startApi({ verifier });
  const ada = await api.newPlayer();
  const ticket = await api.newTicket(ada);
  const endless = verifier.verify('another', { inputs: Uint8Array.of(2, 1) }, { weight: 1 }).catch(() => {});

  const refused = await api.submit(ada, ticket, standFor(5));
  expectProblem(refused, 503, 'busy', 'Many runs are waiting');
  expect(refused.headers['retry-after']).toBe('2');
  await Promise.all([verifier.close(), endless]);
  expect((await (await startApi({ location: api.location })).submit(ada, ticket, standFor(5))).status).toBe(201);
});

test.each([
  ['dies', 1, 20_000],
  ['overruns', 2, 2000],
])('a worker that %s costs one 503, and is replaced', async (_, input, timeoutMs) => {
  const verifier = createVerifier(FAULTY_WORKER, { timeoutMs });
  onTestFinished(() => verifier.close());
  const api = await startApi({ verifier });
  const ada = await api.newPlayer();
  const ticket = await api.newTicket(ada);
  expectProblem(
    await api.submit(ada, ticket, {
      inputs: [
        [input, 1],
        [255, 1],
      ],
      score: 1,
    }),
    503,
    'busy',
  );
  // A busy machine may take longer than the short limit to start the new thread.
  await vi.waitUntil(async () => (await api.submit(ada, ticket, standFor(5))).status === 201, 30_000);
  expect(verifier.load).toBe(0);
});

test('a database newer than the program is refused in one line', async () => {
  const api = await startApi();
  await api.tables.$executeRaw`INSERT INTO _migrations VALUES ('9999-future')`;
  const { status, stderr } = await command(api.location, 'serve', '--port', '0');
  expect([status, stderr.trimEnd().split('\n')]).toEqual([
    1,
    [expect.stringContaining('newer version of this program (migration 9999-future)')],
  ]);
});

test('no cursor, name, date or report gives a 500', async () => {
  const api = await startApi();
  const ada = await api.newPlayer();
  await api.score(ada, 10);
  const anyText = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom('\0', '\ud800', '9', '.', '-', ' ') }),
  );
  const place = fc.tuple(fc.bigInt(), fc.nat()).map((numbers) => Buffer.from(numbers.join('.')).toString('base64url'));
  const date = fc.date({ noInvalidDate: true }).map((day) => day.toISOString().split('T')[0]);
  await fc.assert(
    fc.asyncProperty(anyText, fc.oneof(anyText, place), date, async (words, cursor, day) => {
      const answers = [
        await api.get(`${BOARD}?${new URLSearchParams({ cursor })}`),
        await api.get(`${BOARD}?${new URLSearchParams({ period: 'week', date: day, around: words })}`),
        await api.call('PATCH', '/api/players/me', { as: ada, body: { name: words } }),
        await api.call('POST', '/api/reports', { as: ada, body: { player: ada.id, reason: words } }),
      ];
      expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    }),
  );
});
