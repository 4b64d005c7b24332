import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { brotliDecompressSync } from 'node:zlib';
import { GAME_MODULES } from '@out-of-order/games';
import { describe, expect, test } from 'vitest';
import { CLIENT_FOLDER, expectProblem, startApi } from '../testing/harness.ts';
import { RATE_LIMITS } from './guards.ts';

test('health is 200 while the database answers, and 503 when it does not', async () => {
  const api = await startApi();
  expect(await api.get('/api/health')).toMatchObject({ status: 200, body: { status: 'ok' } });
  await api.tables.$executeRaw`ALTER TABLE _migrations RENAME TO "Gone"`;
  api.pass(1000);
  expectProblem(await api.get('/api/health'), 503, 'busy');
});

test('an unexpected fault is a 500 that gives nothing away', async () => {
  const api = await startApi();
  await api.score(await api.newPlayer(), 5);
  await api.tables.$executeRaw`DROP TABLE "BoardEntry"`;
  const response = await api.get('/api/boards/printers/classic');
  expectProblem(response, 500, 'internal');
  expect(response.body.detail).not.toContain('BoardEntry');
});

test('closing finishes a request under way, and does not wait for a connection that sends nothing', async () => {
  const { app } = await startApi();
  const { port } = new URL(await app.listen({ port: 0, host: '127.0.0.1' }));
  const [silent, slow] = [connect(port, '127.0.0.1'), connect(port, '127.0.0.1')];
  slow.write(
    'POST /api/players HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{',
  );
  await once(app.server, 'request');
  const closed = Promise.all([app.close(), once(silent.resume(), 'close')]);
  await setTimeout(50);
  slow.write('}');
  expect(await text(slow)).toContain('201 Created');
  await closed;
});

test('the games are listed with their variants', async () => {
  const { body } = await (await startApi()).get('/api/games');
  expect(body.games.find(({ id }) => id === 'printers')).toMatchObject({
    id: 'printers',
    pace: 'real-time',
    variants: expect.arrayContaining([expect.objectContaining({ id: 'classic', rules: 1, daily: true })]),
  });
});

test('OpenAPI describes every route, from the schemas', async () => {
  const api = await startApi();
  const { paths } = (await api.get('/api/openapi.json')).body;
  expect(Object.keys(paths).sort()).toEqual([
    '/api/boards/{game}/{variant}',
    '/api/career',
    '/api/daily',
    '/api/games',
    '/api/health',
    '/api/invitations/{code}',
    '/api/leagues',
    '/api/leagues/join',
    '/api/leagues/{id}',
    '/api/leagues/{id}/code',
    '/api/leagues/{id}/members/{player}',
    '/api/leagues/{id}/tournaments',
    '/api/leagues/{id}/tv-key',
    '/api/players',
    '/api/players/me',
    '/api/players/me/cookie',
    '/api/players/me/export',
    '/api/players/me/look',
    '/api/players/me/passkeys',
    '/api/players/me/passkeys/options',
    '/api/players/me/passkeys/{id}',
    '/api/players/me/token',
    '/api/players/restore',
    '/api/players/{id}',
    '/api/players/{id}/runs',
    '/api/reports',
    '/api/rooms',
    '/api/rooms/{code}',
    '/api/rooms/{code}/socket',
    '/api/rounds/{id}',
    '/api/rounds/{id}/close',
    '/api/runs',
    '/api/runs/{id}',
    '/api/runs/{id}/replay',
    '/api/sign-in',
    '/api/sign-in/options',
    '/api/tickets',
    '/api/tournaments/{id}',
    '/api/tv/{key}',
    '/api/tv/{key}/replays/{run}',
  ]);
  const { requestBody, responses } = paths['/api/runs'].post;
  expect(requestBody.content['application/json'].schema.anyOf).toMatchObject([
    { required: ['ticket', 'inputs', 'score'], properties: { inputs: { type: 'array' } } },
    { required: ['ticket', 'seats', 'score'] },
  ]);
  expect(responses[422].description).toBe('invalid-replay, score-mismatch, too-early');
  expect((await api.get('/api/docs')).body).toContain('Out of Order API');
});

test.each([
  ['GET', '/api/nope', 404, 'not-found'],
  ['GET', '/assets/gone.js', 404, 'not-found'],
  ['POST', '/play/printers', 404, 'not-found'],
  ['GET', '/api/runs/%E0%A4%A', 400, 'invalid-request'],
])('%s %s is a problem, not a page', async (method, url, status, code) => {
  expectProblem(await (await startApi()).call(method, url), status, code);
});

describe('the client', () => {
  test.each(['/', '/play/printers?variant=classic', '/boards/printers/classic'])(
    '%s is the page, never cached stale',
    async (url) => {
      const { status, headers, body } = await (await startApi()).get(url);
      expect([status, headers['cache-control']]).toEqual([200, 'no-cache']);
      expect(body).toContain('<title>Out of Order');
    },
  );

  test('an address that is no page gets the page too, to say so, with a 404', async () => {
    expect(await (await startApi()).get('/nowhere')).toMatchObject({
      status: 404,
      body: expect.stringContaining('<title>'),
    });
  });

  test('in a preview, a name that is written from right to left stays before its score', async () => {
    const api = await startApi();
    const { id } = await api.score(await api.newPlayer('ليلى'), 600);
    expect((await api.get(`/runs/${id}`)).body).toContain('<title>\u2068ليلى\u2069: 0:10.00 in Printer Panic</title>');
  });

  test("a daily's preview offers to watch it only once it can be watched", async () => {
    const api = await startApi();
    const { id } = await api.score(await api.newPlayer(), 60, { daily: true });
    expect((await api.get(`/runs/${id}`)).body).not.toContain('Watch');
    api.pass(26 * 3_600_000);
    expect((await api.get(`/runs/${id}`)).body).toContain('Watch this verified run');
  });

  test("a run's page has a preview, in which a name stays text", async () => {
    const api = await startApi();
    const { id } = await api.score(await api.newPlayer('"><b>$&$`'), 600);
    const { body } = await api.get(`/runs/${id}?t=3`);
    expect(body).toContain(
      '<meta property="og:title" content="&quot;&gt;&lt;b&gt;$&amp;$`: 0:10.00 in Printer Panic">',
    );
    expect(body).not.toContain('<b>');
    expect(body.match(/name="description"/g)).toHaveLength(1);
  });

  test('every kind of link has a picture, which a chat may fetch and show', async () => {
    const api = await startApi({ config: { publicUrl: 'https://games.example.com' } });
    const { id } = await api.score(await api.newPlayer(), 60);
    const pictures = {
      '/': 'game',
      '/career': 'game',
      [`/runs/${id}`]: 'printers',
      '/rooms/JMP-7394': 'room',
      '/join/WDJB-MJHT': 'league',
      '/leagues/some-id': 'league',
      '/tv/some-key': 'league',
      ...Object.fromEntries(GAME_MODULES.map(({ game }) => [`/play/${game.id}`, game.id])),
    };
    for (const [path, picture] of Object.entries(pictures)) {
      const { status, body } = await api.get(path);
      expect([path, status]).toEqual([path, 200]);
      expect(body).toContain(`<meta property="og:image" content="https://games.example.com/previews/${picture}.jpg">`);
      expect(body).toContain('<meta name="public-url" content="https://games.example.com">');
      expect((await api.get(`/previews/${picture}.jpg`)).headers).toMatchObject({
        'content-type': 'image/jpeg',
        'cross-origin-resource-policy': 'cross-origin',
      });
    }
  });

  test("with no public address, a picture is at the request's own, which stays text", async () => {
    const api = await startApi();
    const pageFor = async (host) => (await api.get('/', { headers: { host } })).body;
    expect(await pageFor('office:3000')).toContain('content="http://office:3000/previews/game.jpg"');
    expect(await pageFor('office:3000')).not.toContain('public-url');
    expect(await pageFor('a"onload=b')).not.toContain('"onload');
  });

  test('only its own origin may frame a page, unless others are named', async () => {
    const own = (await (await startApi()).get('/tv/key')).headers;
    expect(own['content-security-policy']).toMatch(/frame-ancestors 'self'(;|$)/);
    expect(own['x-frame-options']).toBe('SAMEORIGIN');
    const shared = (await (await startApi({ config: { frameAncestors: ['https://intranet.example'] } })).get('/'))
      .headers;
    expect(shared['content-security-policy']).toMatch(/frame-ancestors 'self' https:\/\/intranet.example(;|$)/);
    expect(shared['x-frame-options']).toBeUndefined();
  });

  test('JSON may not be taken for anything else', async () => {
    const { headers } = await (await startApi()).get('/api/games');
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'",
    });
  });

  test('the content policy is strict, and nothing insists on TLS', async () => {
    const { headers } = await (await startApi()).get('/');
    expect(headers['content-security-policy']).toMatch(/^default-src 'self';/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure/);
    expect([headers['x-content-type-options'], headers['strict-transport-security']]).toEqual(['nosniff', undefined]);
  });

  test.each(['.js', '.css', '.woff2'])(
    "a %s asset has the headers that protect it, and not the page's",
    async (kind) => {
      const file = readdirSync(join(CLIENT_FOLDER, 'assets')).find((name) => name.endsWith(kind));
      const { status, headers } = await (await startApi()).get(`/assets/${file}`);
      expect(status).toBe(200);
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'cross-origin-resource-policy': 'same-origin',
      });
      expect(headers).not.toHaveProperty('content-security-policy');
    },
  );

  test("the service worker keeps the page's content policy", async () => {
    const { status, headers } = await (await startApi()).get('/service-worker.js');
    expect([status, headers['content-security-policy']]).toEqual([200, expect.stringMatching(/^default-src 'self';/)]);
  });

  test('assets are precompressed, and cached for good by their hash', async () => {
    const { app } = await startApi();
    const script = readdirSync(join(CLIENT_FOLDER, 'assets')).find((file) => /^index-.*\.js$/.test(file));
    const response = await app.inject({ url: `/assets/${script}`, headers: { 'accept-encoding': 'br' } });
    expect(response.headers).toMatchObject({
      'content-encoding': 'br',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    expect(response.headers.vary).toMatch(/accept-encoding/i);
    expect(brotliDecompressSync(response.rawPayload).equals(readFileSync(join(CLIENT_FOLDER, 'assets', script)))).toBe(
      true,
    );
  });
});

test('metrics count requests by route, and problems by code', async () => {
  const api = await startApi();
  await api.get('/api/runs/nope');
  const { body } = await api.get('/metrics');
  expect(body).toContain('http_request_duration_seconds_count{method="GET",route="/api/runs/:id",status="404"} 1');
  expect(body).toContain('out_of_order_problems_total{code="not-found"} 1');
  expect(body).toContain('process_resident_memory_bytes');
});

describe('rate limits', () => {
  const repeat = (count, request) => Promise.all(Array.from({ length: count }, request));

  test('one player is limited, and a colleague on the same address is not', async () => {
    const api = await startApi({ rateLimit: true });
    const [ada, ben] = [await api.newPlayer(), await api.newPlayer()];
    const allowed = await repeat(RATE_LIMITS.perPlayer, () => api.get('/api/players/me', { as: ada }));
    expect(allowed.filter(({ status }) => status !== 200)).toEqual([]);
    const refused = await api.get('/api/players/me', { as: ada });
    expectProblem(refused, 429, 'rate-limited');
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect((await api.get('/api/players/me', { as: ben })).status).toBe(200);
  });

  test('an office of 200 can all join at once; behind a proxy, each address has its own limit', async () => {
    const api = await startApi({ rateLimit: true, trustProxy: 1 });
    const join = (address) => api.call('POST', '/api/players', { headers: { 'x-forwarded-for': address } });
    const joined = await repeat(RATE_LIMITS.newPlayersPerAddress, () => join('192.0.2.1'));
    expect(joined.filter(({ status }) => status === 201).length).toBeGreaterThanOrEqual(200);
    expectProblem(await join('192.0.2.1'), 429, 'rate-limited');
    expect((await join('192.0.2.2')).status).toBe(201);
  });
});
