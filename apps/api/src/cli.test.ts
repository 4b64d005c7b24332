import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseFile } from './database/open.ts';
import { readSettings } from './settings.ts';
import { scratchFolder, standFor } from './testing/harness.ts';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const node = (args, env = {}) =>
  spawnSync(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...env }, encoding: 'utf8' });
const bot = (...args) =>
  node(['scripts/run.js', 'scripts/bot.ts', '--game', 'printers', '--variant', 'classic', ...args]);

async function serve(dataDir) {
  const child = spawn(process.execPath, [CLI, '--port', '0', '--data-dir', dataDir], {
    env: { ...process.env, LOG_LEVEL: 'debug' },
  });
  const exited = once(child, 'close');
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop('SIGKILL'));
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const [url] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
  const call = async (path, body, token) => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    return (await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) })).json();
  };
  return { url, call, stop, log: () => log };
}

describe('serve', () => {
  test('an acknowledged run is on the board after the server is killed and started again', async () => {
    const dataDir = join(scratchFolder(), 'odd #name? 100%'.replace('?', process.platform === 'win32' ? '' : '?'));
    const first = await serve(dataDir);
    const { token } = await first.call('/api/players', { name: 'Ada' });
    const ticket = await first.call('/api/tickets', { game: 'printers', variant: 'classic' }, token);
    const run = await first.call('/api/runs', { ticket: ticket.id, ...standFor(60) }, token);
    await first.stop('SIGKILL');
    expect(first.log()).toContain('/api/tickets');
    expect(first.log()).not.toContain(token);

    const second = await serve(dataDir);
    expect((await second.call('/api/boards/printers/classic')).entries).toMatchObject([{ run: run.id, score: 60 }]);
    expect((await second.call('/api/tickets', { game: 'printers', variant: 'classic' }, token)).seed).not.toBe(
      ticket.seed,
    );
  });

  function expectOneLine({ status, stderr }, words) {
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(words)]);
    expect(status).toBe(1);
  }

  test('a busy port gives one line', async () => {
    const { port } = new URL((await serve(scratchFolder())).url);
    expectOneLine(
      node([CLI, 'serve', '--port', port, '--data-dir', scratchFolder()]),
      `Port ${port} is already in use`,
    );
  });

  test('a damaged database gives one line', () => {
    const dataDir = scratchFolder();
    writeFileSync(databaseFile(dataDir), 'not a database, but long enough to have a header'.repeat(9));
    expectOneLine(node([CLI, 'serve', '--port', '0', '--data-dir', dataDir]), 'Cannot open the database');
  });

  test('a mistyped command gives one line', () => {
    expectOneLine(node([CLI, 'verfy', 'run.json']), 'no command "verfy"');
  });

  test('a bad setting gives one line', () => {
    expectOneLine(node([CLI, 'serve'], { PORT: 'eighty' }), 'PORT must be a whole number');
  });
});

describe('settings', () => {
  test('have defaults, and a flag wins over its own setting', () => {
    expect(readSettings({}, {})).toEqual({
      port: 3000,
      host: '127.0.0.1',
      dataDir: './data',
      trustProxy: false,
      logLevel: 'info',
      rateLimit: true,
    });
    const env = { PORT: 'bad', DATA_DIR: 'kept', TRUST_PROXY: '192.0.2.0/24, ::1', RATE_LIMIT: 'off' };
    expect(readSettings({ port: '4000' }, env)).toMatchObject({
      port: 4000,
      dataDir: 'kept',
      trustProxy: ['192.0.2.0/24', '::1'],
      rateLimit: false,
    });
  });

  test.each([
    ['PORT', '65536'],
    ['LOG_LEVEL', 'loud'],
    ['RATE_LIMIT', 'maybe'],
    ['TRUST_PROXY', '192.0.2.0/33'],
    ['DATABASE_URL', 'postgres://localhost/scores'],
  ])('%s=%s is refused by name', (name, value) => {
    expect(() => readSettings({}, { [name]: value })).toThrow(name);
  });
});

describe('bot and verify', () => {
  function botFile() {
    const file = join(scratchFolder(), 'run.json');
    writeFileSync(file, bot('--seed', '7', '--skill', 'novice').stdout);
    return file;
  }

  test("a bot's replay verifies, with its events on request", () => {
    const { status, stdout } = node([CLI, 'verify', '--events', botFile()]);
    expect(stdout).toMatch(/run\.json: valid\. Score \d+ \(\d:\d\d\.\d\d\)/);
    expect(stdout).toMatch(/^ +180 {2}printer-sputtered/m);
    expect(status).toBe(0);
  });

  test('--json prints a line a file, and one bad file fails the command', () => {
    const { status, stdout } = node([CLI, 'verify', '--json', 'missing.json', botFile(), 'apps', 'turbo.json']);
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { valid: false, reason: 'There is no such file.' },
      { valid: true, score: expect.any(Number), steps: expect.any(Number), hash: expect.any(String) },
      { valid: false, reason: 'This is a folder, not a file.' },
      { valid: false, reason: expect.stringContaining('not a replay') },
    ]);
    expect(status).toBe(1);
  });

  test.each([
    [['--seed', '-1'], 'whole number from 0 to 4294967295'],
    [['--seed', '1', '--skill', 'god'], 'idle, novice, expert'],
    [['--seed', '1', '--variant', 'blitz'], 'no variant "blitz"'],
  ])('the bot refuses %j', (args, words) => {
    expect(bot(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
  });
});
