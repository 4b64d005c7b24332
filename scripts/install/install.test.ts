import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../apps/api/src/testing/harness.ts';
import { serve } from '../../apps/api/src/testing/processes.ts';
import { ROOT } from '../lib/process.js';

// A user's shell has none of the settings that npm hands to this checkout's scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_(ignore_scripts|local_prefix)|NODE_ENV)$/.test(name)),
);
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

async function expectToServeAndRank(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  expect(existsSync(join(folder, 'node_modules/prisma'))).toBe(false);
  const program = join(folder, 'node_modules/.bin/out-of-order');
  expect(await run(folder, program, '--help')).toContain('moderate');

  const server = await serve({ dataDir: join(folder, 'data') }, program);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(`${server.url}/play/printers`)).text());
  expect((await fetch(server.url + script)).status).toBe(200);
  expect(await server.score(60)).toMatchObject({ score: 60, rank: 1 });
}

test('installed from the packed file, it serves the game and ranks a run', async () => {
  const folder = scratchFolder();
  await run(ROOT, 'npm', 'run', 'package', '--', '--pack-destination', folder);
  await expectToServeAndRank(join(folder, readdirSync(folder)[0]));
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
