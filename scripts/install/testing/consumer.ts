import { execFile } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { scratchFolder } from '../../../apps/api/src/testing/harness.ts';
import { serve } from '../../../apps/api/src/testing/processes.ts';

// A user's shell has none of the settings that npm hands to this checkout's scripts.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_(ignore_scripts|local_prefix)|NODE_ENV)$/.test(name)),
);
export const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

export async function expectToServeAndRank(source) {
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
