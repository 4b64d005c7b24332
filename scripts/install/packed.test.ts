import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../apps/api/src/testing/harness.ts';
import { binOf, ROOT } from '../lib/process.js';
import { isLeftOut } from '../lib/programs.js';
import { env, expectToServeAndRank, run } from './testing/consumer.ts';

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
