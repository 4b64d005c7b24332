import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../apps/api/src/testing/harness.ts';
import { serve } from '../../apps/api/src/testing/processes.ts';
import { binOf, ROOT } from '../lib/process.js';
import { isLeftOut } from '../lib/programs.js';

// A user's shell has none of the settings that npm hands to this checkout's scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_(ignore_scripts|local_prefix)|NODE_ENV)$/.test(name)),
);
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

async function expectToServeAndRank(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  expect(existsSync(join(folder, 'node_modules/prisma'))).toBe(false);
  const program = join(folder, 'node_modules/.bin/out-of-order');
  expect(await run(folder, program, '--help')).toContain('moderate');

  const server = await serve({ dataDir: join(folder, 'data') }, program);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(`${server.url}/play/printers`)).text());
  expect((await fetch(server.url + script)).status).toBe(200);
  expect(await server.score(60)).toMatchObject({ score: 60, rank: 1 });
  return { folder, program, server };
}

async function expectPythonBotToRank({ folder, server }) {
  const bot = join(folder, 'node_modules/out-of-order/examples/bot.py');
  expect(readFileSync(bot, 'utf8').trimEnd().split('\n').length).toBeLessThan(60);
  const PATH = join(folder, 'node_modules/.bin') + delimiter + env.PATH;
  const play = () => promisify(execFile)('python3', [bot, server.url], { cwd: folder, env: { ...env, PATH } });
  const told = (await play()).stderr + (await play()).stderr;
  expect(told).toContain('Rank 1 among bots');

  // The second run is by the same player.
  const board = '/api/boards/roguelike/classic-8x8?rules=current';
  const { entries } = await server.call(`${board}&bots=true`);
  expect(entries).toMatchObject([{ player: { bot: true } }]);
  expect((await server.call(board)).entries).toEqual([]);
  const page = `${server.url}/runs/${entries[0].run}`;
  expect(told).toContain(page);
  expect((await fetch(page)).status).toBe(200);
  expect(await server.call(`/api/runs/${entries[0].run}/replay`)).toMatchObject({ game: 'roguelike' });
}

async function expectTypeScriptBotToPlay({ folder, program }) {
  cpSync(join(folder, 'node_modules/out-of-order/examples/bot.ts'), join(folder, 'bot.ts'));
  cpSync(join(ROOT, 'scripts/install/typed-consumer.ts'), join(folder, 'typed-consumer.ts'));
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
  await run(folder, process.execPath, binOf('typescript', 'tsc')).catch(({ stdout }) => expect.fail(stdout));
  await run(folder, process.execPath, 'typed-consumer.js');

  writeFileSync(join(folder, 'run.json'), await run(folder, process.execPath, 'bot.js', '1'));
  const { valid, score } = JSON.parse(await run(folder, program, 'verify', '--json', 'run.json'));
  expect(valid).toBe(true);
  // Twice as far as the novice bot usually gets.
  expect(score).toBeGreaterThan(1000);
}

test('installed from the packed file, it serves the game, ranks a run, and both example bots play', async () => {
  const folder = scratchFolder();
  await run(ROOT, 'npm', 'run', 'package', '--', '--pack-destination', folder);
  const installed = await expectToServeAndRank(join(folder, readdirSync(folder)[0]));
  await Promise.all([isLeftOut('Python') || expectPythonBotToRank(installed), expectTypeScriptBotToPlay(installed)]);
});

test('installed from a git URL, it serves the game and ranks a run', async () => {
  // A repository of the files as they are now, committed or not.
  const repository = join(scratchFolder(), 'source');
  mkdirSync(repository);
  const files = (await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const file of files.filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(repository, file));
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'All');
  await expectToServeAndRank(`git+${pathToFileURL(repository)}`);
});
