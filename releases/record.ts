// Pins a release: has its own build make everything that the tests of this folder open.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { providePostgresqlServer } from '../scripts/lib/postgresql.ts';
import { fail } from '../scripts/lib/process.js';
import { programOf } from './lib/program.ts';
import { Release } from './lib/releases.ts';
import { recordInterfaces } from './recording/interfaces.ts';
import { recordReplays } from './recording/replays.ts';
import { recordStoredData } from './recording/stored-data.ts';

const [folder = ''] = new Command('npm run pin --')
  .description('Records a release in a new folder of releases/.')
  .argument('<checkout>', 'a built clone of the released commit')
  .parse().args;
const checkout = resolve(folder);
const git = (...args: string[]): string =>
  execFileSync('git', ['--no-optional-locks', ...args], { cwd: checkout, encoding: 'utf8' }).trim();

if (!existsSync(programOf(checkout))) fail(`${checkout} is not a built checkout. Run npm ci and npm run build there.`);
if (git('status', '--porcelain')) fail(`${checkout} has changes, so it is not what was released.`);
const release = new Release(git('rev-parse', '--short=7', 'HEAD'));
if (existsSync(release.folder)) fail(`${release.name} is pinned already, and a pin is never recorded again.`);
const postgresql = await providePostgresqlServer({ isDurable: false });
if (!postgresql) fail('Recording needs PostgreSQL. Install it.');

mkdirSync(release.folder);
try {
  await recordInterfaces(checkout, release);
  await recordReplays(checkout, release);
  await recordStoredData(checkout, release, postgresql.url);
  console.log(`Pinned releases/${release.name}`);
} catch (error) {
  rmSync(release.folder, { recursive: true });
  throw error;
} finally {
  postgresql.stop();
}
