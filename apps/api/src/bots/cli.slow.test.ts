import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { verify } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { parseReplay } from '@out-of-order/protocol';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, startApi } from '../testing/harness.ts';
import { CLI } from '../testing/processes.ts';

const OFFICE = ['play', '--game', 'printers', '--variant', 'classic'];
const NIGHT = ['play', '--game', 'roguelike', '--variant', 'overtime'];
const PLAY_A_MOVE = '[1,1]\n[2,1]\n';

/** The built program, in a folder that is also its temporary one. With no `input`, its standard input stays open. */
function launch(args, { input, key = '', folder = scratchFolder() } = {}) {
  const env = { ...process.env, OUT_OF_ORDER_KEY: key, TMPDIR: folder };
  const child = spawn(process.execPath, [CLI, ...args], { cwd: folder, env });
  onTestFinished(() => child.kill('SIGKILL'));
  const said = { stdout: '', stderr: '' };
  for (const name of Object.keys(said)) {
    child[name].on('data', (chunk) => {
      said[name] += chunk;
    });
  }
  if (input !== undefined) child.stdin.end(input);
  return {
    child,
    folder,
    says: (name, words) => vi.waitUntil(() => said[name].includes(words), 30_000),
    ended: once(child, 'close').then(([status]) => ({ status, ...said })),
    replayIn: (file) => parseReplay(readFileSync(join(folder, file))).replay,
  };
}

/** The real API on a port, with a bot. `meddle` may answer a request itself, or lose its answer. */
async function startServer(meddle = () => {}) {
  const api = await startApi();
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await buffer(request);
    const forward = () => api.app.inject({ method, url, headers, body });
    if (await meddle({ url, response, forward })) return;
    const answer = await forward();
    response.writeHead(answer.statusCode, answer.headers).end(answer.rawPayload);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { token: key } = (await api.call('POST', '/api/players', { body: { bot: true } })).body;
  return { api, key, url: `http://127.0.0.1:${server.address().port}` };
}

describe('with a seed', () => {
  const practise = (options) => launch([...OFFICE, '--seed', '7', '--out', 'run.json'], options);

  test('it plays the newest rules, and exits at the end though its input is still open', async () => {
    const { child, ended, replayIn } = practise();
    child.stdin.write('[0,100000]\n');
    const { status, stdout, stderr } = await ended;
    expect([status, stderr]).toEqual([0, '']);
    const { score } = JSON.parse(stdout.trimEnd().split('\n').at(-1));
    expect(verify(GAMES, replayIn('run.json'))).toMatchObject({ valid: true, score });
    expect(replayIn('run.json')).toMatchObject({ seed: 7, rules: GAMES[0].variants[0].newestVersion });
  });

  test.each([
    ['the end of its input', 0, 30, (child) => child.stdin.end()],
    ['a closed output', 0, 35, (child) => child.stdout.destroy().on('close', () => child.stdin.write('[0,5]\n'))],
    ['Ctrl-C', 130, 30, (child) => child.kill('SIGINT')],
  ])('after %s, the run so far is written', async (_name, status, score, stop) => {
    const { child, says, ended, replayIn } = practise();
    child.stdin.write('[0,30]\n');
    await says('stdout', '"step":30');
    stop(child);
    expect(await ended).toMatchObject({ status, stderr: expect.stringContaining('given up') });
    expect(verify(GAMES, replayIn('run.json'))).toMatchObject({ valid: true, score });
  });

  test.each([
    [[], 'Give --seed'],
    [['--seed', '-1'], '--seed must be'],
    [['--seed', '1', '--rules', '99'], 'no rules version 99'],
    [['--seed', '1', '--out', 'nowhere/run.json'], 'Cannot write nowhere/run.json'],
    [['--seed', '1', '--server', 'http://127.0.0.1'], 'not both'],
  ])('%j is refused before any play', async (flags, cause) => {
    const refusal = { status: 1, stdout: '', stderr: expect.stringContaining(cause) };
    expect(await launch([...OFFICE, ...flags]).ended).toEqual(refusal);
  });
});

describe('with a server', () => {
  test("a person's key, an unknown one and none are refused before a ticket is taken", async () => {
    const { api, url } = await startServer();
    const keys = { 'that of a person': (await api.newPlayer()).token, 'does not know': 'x', "needs a bot's key": '' };
    for (const [cause, key] of Object.entries(keys)) {
      const refusal = { status: 1, stdout: '', stderr: expect.stringContaining(cause) };
      expect(await launch([...NIGHT, '--server', url], { key }).ended).toEqual(refusal);
    }
    expect(await api.tables.ticket.count()).toBe(0);
  });

  test('a real-time run is waited out, and stored once despite a 503, a 429 and a lost answer', async () => {
    const mishaps = [
      ({ response }) => response.writeHead(503).end(),
      ({ response }) => response.writeHead(429, { 'retry-after': 1 }).end(),
      ({ response, forward }) => forward().then(() => response.destroy()),
    ];
    const firstAskedAt = {};
    const { api, key, url } = await startServer((request) => {
      firstAskedAt[request.url] ??= performance.now();
      return request.url === '/api/runs' && mishaps.shift()?.(request);
    });
    const { ended, folder } = launch([...OFFICE, '--server', url], { key, input: '[0,90]\n' });
    const { status, stderr } = await ended;
    const runs = await api.tables.run.findMany();
    expect(runs).toMatchObject([{ score: 90 }]);
    expect(firstAskedAt['/api/runs'] - firstAskedAt['/api/tickets']).toBeGreaterThan(1500);
    expect(stderr).toMatch(/429\. Trying again in 1 s[\s\S]*No answer came[\s\S]*Rank 1 among bots/);
    expect(stderr).toContain(`${url}/runs/${runs[0].id}`);
    expect([status, readdirSync(folder)]).toEqual([0, []]);
  });

  test('a run that is interrupted while it waits is kept, and `submit` sends it', async () => {
    const { api, key, url } = await startServer();
    const { child, says, ended, folder } = launch([...OFFICE, '--server', url], { key, input: '[0,1200]\n' });
    await says('stderr', 'Waiting');
    child.kill('SIGINT');
    const { status, stderr } = await ended;
    expect([status, await api.tables.run.count()]).toEqual([130, 0]);

    api.pass(21_000);
    const [, file] = /out-of-order submit --server \S+ "(.*)"/.exec(stderr);
    const sent = await launch(['submit', '--server', url, file], { key, folder }).ended;
    expect(sent).toMatchObject({ status: 0, stderr: expect.stringContaining('a new best of 1200') });
  });

  test('a refusal is explained, and the replay is kept', async () => {
    const { api, key, url } = await startServer();
    const { child, says, ended, replayIn } = launch([...NIGHT, '--server', url, '--out', 'run.json'], { key });
    await says('stdout', '"step":0');
    api.pass(31 * 24 * 60 * 60 * 1000);
    child.stdin.end(PLAY_A_MOVE);
    expect(await ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/ticket expired.*\nThe run is kept/),
    });
    expect(verify(GAMES, replayIn('run.json')).valid).toBe(true);
  });

  test("with --daily, a run is on the bots' board of the day", async () => {
    const { api, key, url } = await startServer();
    const { status } = await launch([...OFFICE, '--daily', '--server', url], { key, input: '[0,6]\n' }).ended;
    expect(status).toBe(0);
    expect((await api.board('rules=current&period=daily&bots=true')).entries).toMatchObject([{ score: 6 }]);
  });

  test('a bot that plays no step sends nothing', async () => {
    const { api, key, url } = await startServer();
    expect((await launch([...NIGHT, '--server', url], { key, input: '' }).ended).stderr).toContain('nothing is sent');
    expect(await api.tables.run.count()).toBe(0);
  });
});
