import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../package.json';
import { databaseFile } from './database/open.ts';
import { scratchFolder } from './testing/harness.ts';
import { CLI, command, serve } from './testing/processes.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const node = (args, env = {}) =>
  spawnSync(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...env }, encoding: 'utf8' });
const bot = (...args) =>
  node(['scripts/run.js', 'scripts/bot.ts', '--game', 'printers', '--variant', 'classic', ...args]);

describe('serve', () => {
  test('a backup made while the server runs can be served from, in a folder with an odd name', async () => {
    const location = { dataDir: scratchFolder() };
    const run = await (await serve(location)).score(60);
    const dataDir = join(scratchFolder(), 'odd #name 100%');
    mkdirSync(dataDir);
    expect((await command(location, 'backup', databaseFile(dataDir))).status).toBe(0);
    expectOneLine(await command(location, 'backup', databaseFile(dataDir)), 'already exists');

    const restored = await serve({ dataDir });
    expect((await restored.call('/api/boards/printers/classic')).entries).toMatchObject([{ run: run.id, score: 60 }]);
    const tickets = await Promise.all(
      [1, 2].map(() => restored.call('/api/tickets', { game: 'printers', variant: 'classic' }, run.token)),
    );
    expect(tickets[0].seed).not.toBe(tickets[1].seed);
  });

  test("an operator's command in the wrong folder says so, and makes no database", async () => {
    const dataDir = scratchFolder();
    expectOneLine(await command({ dataDir }, 'recheck'), 'There is no database at');
    expect(readdirSync(dataDir)).toEqual([]);
  });

  test.each(['moderate', 'recheck', 'backup', 'copy-to'])('%s has its help', (name) => {
    expect(node([CLI, name, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: out-of-order ${name}`),
    });
  });

  function expectOneLine({ status, stderr }, words) {
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(words)]);
    expect(status).toBe(1);
  }

  test('a token in a query stays out of the log', async () => {
    const server = await serve({ dataDir: scratchFolder() });
    await server.call('/api/players/me?token=sesame');
    await server.stop('SIGTERM');
    expect(server.log()).toContain('/api/players/me');
    expect(server.log()).not.toContain('sesame');
  });

  test('a line in the log names the version, the address and the database', async () => {
    const dataDir = scratchFolder();
    const server = await serve({ dataDir });
    await server.stop('SIGTERM');
    const lines = server.log().trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ msg: 'started', version, url: server.url, database: databaseFile(dataDir) }),
    );
  });

  test.each([
    ['to npm alone', (pid) => pid],
    ['to the whole group, as Ctrl+C is', (pid) => -pid],
  ])('under npm start, SIGINT sent %s stops the server cleanly', async (_, target) => {
    const args = ['start', '--silent', '--', '--port', '0', '--data-dir', scratchFolder()];
    const npm = spawn('npm', args, { cwd: ROOT, detached: true, env: { ...process.env, DATABASE_URL: '' } });
    onTestFinished(() => npm.exitCode ?? npm.signalCode ?? process.kill(-npm.pid, 'SIGKILL'));
    const [url] = /http:\S+/.exec(await once(npm.stdout, 'data'));
    process.kill(target(npm.pid), 'SIGINT');
    expect(await once(npm, 'close')).toEqual([0, null]);
    await expect(fetch(url)).rejects.toThrow();
  });

  test.each([
    ...['20.18.3', '21.7.3', '22.11.0', '23.11.0'].map((each) => [each, `This is ${each}`]),
    ...['20.19.0', '22.12.0', '24.0.0'].map((each) => [each, /^$/]),
  ])('on Node %s, standard error holds %s', (pretended, warning) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${pretended}'})`;
    expect(node(['--import', pretend, CLI, '--version']).stderr).toMatch(warning);
  });

  test('a busy port gives one line', async () => {
    const { port } = new URL((await serve({ dataDir: scratchFolder() })).url);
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
