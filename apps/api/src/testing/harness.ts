import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished } from 'vitest';
import { buildApp } from '../app.ts';
import { openDatabase } from '../database/open.ts';
import { createVerifier } from '../runs/verifier.ts';

export const WORKER = new URL('../../dist/verify-worker.js', import.meta.url);
export const CLIENT_FOLDER = fileURLToPath(new URL('../../../web/dist', import.meta.url));
export const SEED = 4_000_000_000;

const sharedVerifier = createVerifier(WORKER);
afterAll(() => sharedVerifier.close());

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

/** The real app on a real database of its own, with a clock that moves only when told to. */
export async function startApi({ rateLimit = false, trustProxy = false, verifier = sharedVerifier } = {}) {
  const database = await openDatabase(scratchFolder());
  let now = Date.UTC(2030, 0, 7);
  const services = { database, verifier, clock: () => new Date(now), drawSeed: () => SEED };
  const app = await buildApp(services, { rateLimit, trustProxy, logLevel: 'silent', clientFolder: CLIENT_FOLDER });
  onTestFinished(() => app.close().then(() => database.$disconnect()));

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
    call,
    get: (url, options) => call('GET', url, options),
    pass(ms) {
      now += ms;
    },
    newPlayer: async (name) => (await call('POST', '/api/players', { body: { name } })).body,
    newTicket: async (as, request = { game: 'printers', variant: 'classic' }) =>
      (await call('POST', '/api/tickets', { as, body: request })).body,
    submit: (as, ticket, run) => call('POST', '/api/runs', { as, body: { ticket: ticket.id, ...run } }),
    async score(as, steps, { lateByMs = 0 } = {}) {
      const ticket = await api.newTicket(as);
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
