import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { scratchFolder } from '../../apps/api/src/testing/harness.ts';
import { ROOT } from '../lib/process.js';
import { expectToServeAndRank, run } from './testing/consumer.ts';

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
