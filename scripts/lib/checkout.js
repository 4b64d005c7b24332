// Brings a checkout up to date. It runs before anything is installed, so it uses Node alone.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { warnOfNode } from '../../apps/api/src/node-range.js';
import { ROOT, runNpm, runTool } from './process.js';

export const BUILT_CLI = join(ROOT, 'apps/api/dist/cli.js');
const BUILT_CLIENT = join(ROOT, 'apps/web/dist/index.html');
// Kept with the build, so that whatever else rebuilds the server also removes it.
const STAMP = join(ROOT, 'apps/api/dist/.fingerprint');
const BUILD_SOURCES = ['apps', 'packages', 'prisma'];
const NOT_SOURCE = /^(node_modules|dist|generated|testing|\.turbo|.*\.test\.ts)$/;

/**
 * Standard output belongs to the command that was asked for.
 * @type {import('./process.js').SpawnOptions}
 */
const TO_STANDARD_ERROR = { stdio: ['ignore', 2, 2] };

/** @returns {Promise<void>} */
export async function install() {
  if (isInstalled()) return;
  // The program warns too, but on the wrong Node a first build may fail before it runs.
  const warning = warnOfNode(process.versions.node);
  if (warning) console.error(warning);
  console.error('Installing dependencies…');
  await runNpm(['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], TO_STANDARD_ERROR);
}

/**
 * Installs, generates and builds. Turbo would find nothing to do as well, but slowly, and it would rewrite the
 * files that a running server is reading.
 * @returns {Promise<void>}
 */
export async function prepare() {
  await install();
  const sources = [
    join(ROOT, 'package-lock.json'),
    ...BUILD_SOURCES.flatMap((folder) => listSources(join(ROOT, folder))),
  ];
  const hash = createHash('sha256');
  for (const file of sources) hash.update(relative(ROOT, file)).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  if ([BUILT_CLI, BUILT_CLIENT, STAMP].every(existsSync) && readFileSync(STAMP, 'utf8') === fingerprint) return;
  console.error('Building…');
  await turbo('build');
  writeFileSync(STAMP, fingerprint);
}

/**
 * @param {string} task
 * @returns {Promise<void>}
 */
export function turbo(task) {
  return runTool('turbo', ['run', task, '--output-logs=errors-only', '--ui=stream'], TO_STANDARD_ERROR);
}

/** @returns {boolean} Whether npm's own record of what it installed agrees with the lockfile. */
function isInstalled() {
  const record = join(ROOT, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      optional || !path.includes('node_modules/') || (path in installed && installed[path]?.version === version),
  );
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function listSources(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? listSources(join(folder, entry.name)) : [join(folder, entry.name)]));
}
