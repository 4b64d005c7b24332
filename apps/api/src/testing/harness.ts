import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAME_MODULES } from '@out-of-order/games';
import { expect, inject, onTestFinished } from 'vitest';
import { createScratchDatabase } from '../../../../scripts/lib/postgresql.ts';
import { buildApp } from '../app.ts';
import { openDatabase } from '../database/open.ts';
import { createVerifier } from '../verification/verifier.ts';

export const WORKER = new URL('../../dist/verify-worker.js', import.meta.url);
export const CLIENT_FOLDER = fileURLToPath(new URL('../../../web/dist', import.meta.url));
export const SEED = 4_000_000_000;

/** So that no test depends on how soon a busy machine frees a lock. */
const PATIENCE_MS = 30_000;

/** Test files share it, and it ends with their process. */
export const sharedVerifier = createVerifier(WORKER);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'out-of-order-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The shortest way to a given score in Printer Panic: stand still, then give up. */
export const standFor = (steps) => ({
  inputs: [
    [0, steps],
    [255, 1],
  ],
  score: steps,
});

/** An empty database of the kind that this run of the tests is for. */
export async function scratchLocation() {
  const server = inject('postgresqlUrl');
  if (!server) return { dataDir: scratchFolder() };
  const { url, drop } = await createScratchDatabase(server);
  onTestFinished(drop);
  return { dataDir: scratchFolder(), databaseUrl: url };
}

export const isPostgresql = () => inject('postgresqlUrl') !== undefined;

/** The real app on a real database, its own unless told, with a clock that moves only when told to. It starts on a Monday. */
export async function startApi({
  registry = GAME_MODULES,
  rateLimit = false,
  trustProxy = false,
  verifier = sharedVerifier,
  drawSeed = () => SEED,
  ...given
} = {}) {
  const location = given.location ?? (await scratchLocation());
  const database = await openDatabase(location, 'migrate', PATIENCE_MS);
  let now = Date.UTC(2030, 0, 7);
  const clock = () => new Date(now);
  const app = await buildApp(
    { registry, database, verifier, clock, drawSeed, ticker: given.ticker },
    { rateLimit, trustProxy, logLevel: 'silent', clientFolder: CLIENT_FOLDER, ...given.config },
  );
  onTestFinished(() => app.close().then(() => database.close()));

  async function call(method, url, { as, body, headers } = {}) {
    const response = await app.inject({
      method,
      url,
      body,
      headers: { ...(as && { authorization: `Bearer ${as.token}` }), ...headers },
    });
    const isJson = /json/.test(response.headers['content-type'] ?? '');
    return { status: response.statusCode, headers: response.headers, body: isJson ? response.json() : response.body };
  }

  const api = {
    app,
    database,
    tables: database.tables,
    location,
    clock,
    call,
    get: (url, options) => call('GET', url, options),
    pass(ms) {
      now += ms;
    },
    newPlayer: async (name) => (await call('POST', '/api/players', { body: { name } })).body,
    newTicket: async (as, request = { game: 'printers', variant: 'classic' }) =>
      (await call('POST', '/api/tickets', { as, body: request })).body,
    submit: (as, ticket, run) => call('POST', '/api/runs', { as, body: { ticket: ticket.id, ...run } }),
    async score(as, steps, { lateByMs = 0, daily = false } = {}) {
      const ticket = await api.newTicket(as, { game: 'printers', variant: 'classic', daily });
      api.pass(Math.ceil((steps * 1000) / 60) + lateByMs);
      return (await api.submit(as, ticket, standFor(steps))).body;
    },
    board: async (query = '') => (await call('GET', `/api/boards/printers/classic?${query}`)).body,
  };
  return api;
}

export function expectProblem(response, status, code, detail = '') {
  expect(response.body).toMatchObject({ status, code, detail: expect.stringContaining(detail) });
  expect(response.status).toBe(status);
  expect(response.headers['content-type']).toContain('application/problem+json');
}
