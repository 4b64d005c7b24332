import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Keeps Prisma from downloading its native engine (any existing file will do), and both tools from reporting home. */
const TOOL_ENV = {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: '1',
  PRISMA_HIDE_UPDATE_MESSAGE: '1',
  TURBO_TELEMETRY_DISABLED: '1',
};

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/**
 * Runs a program to its end. If it fails, so does this process, with the same code.
 * @param {string} command
 * @param {readonly string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  const env = { ...process.env, ...TOOL_ENV, ...options.env };
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options, env });
  return new Promise((resolve) => {
    child.on('error', (error) => fail(`Could not run ${command}: ${error.message}`));
    child.on('exit', (code) => (code === 0 ? resolve() : process.exit(code ?? 1)));
  });
}

/**
 * The script behind a package's command. Running it through Node needs no shell, so it works on Windows too.
 * @param {string} packageName
 * @param {string} [command]
 * @returns {string}
 */
export function binOf(packageName, command = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : (bin[command] ?? command));
}

/**
 * @param {string} packageName
 * @param {readonly string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function runTool(packageName, args, options) {
  return run(process.execPath, [binOf(packageName), ...args], options);
}

/**
 * @param {readonly string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function runNpm(args, options) {
  const npm = process.env.npm_execpath;
  return npm ? run(process.execPath, [npm, ...args], options) : run('npm', args, options);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
