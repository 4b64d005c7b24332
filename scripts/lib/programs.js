// Finds the browser and the other JavaScript engines that the tests need, and installs those it can.

import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fail, run, runTool } from './process.js';

export const OTHER_ENGINES = [
  { name: 'SpiderMonkey', commands: ['js102', 'js115', 'js128', 'js140'], debianPackage: 'libmozjs-102-dev' },
  { name: 'JavaScriptCore', commands: ['jsc'], debianPackage: 'libjavascriptcoregtk-4.0-bin' },
];

/** A name for this machine that a browser does not trust as it does localhost, and what makes Chromium know it. */
export const OFFICE_HOST = 'office.test';
export const OFFICE_HOST_ARGS = [`--host-resolver-rules=MAP ${OFFICE_HOST} 127.0.0.1`, '--no-proxy-server'];

const CHROMIUM_COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const CHROMIUM_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
const HEADLESS_SHELL = 'chromium-headless-shell';
const MAC_JSC_FOLDER = '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers';
const MESA_PACKAGES = ['libgl1-mesa-dri', 'libegl1', 'libgl1'];
/** The layout test measures Korean, which the game leaves to the system's fonts. */
const KOREAN_FONT = { debianPackage: 'fonts-nanum', folder: '/usr/share/fonts/truetype/nanum' };

/**
 * @param {readonly string[]} commands
 * @returns {string | undefined}
 */
export function findProgram(commands) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', MAC_JSC_FOLDER];
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

/** @returns {string | undefined} Undefined means Playwright's own build. */
function findChromium() {
  return process.env.CHROMIUM_PATH ?? findProgram(CHROMIUM_COMMANDS) ?? CHROMIUM_PLACES.find(existsSync);
}

/** @returns {string | undefined} Chromium without its own interface, which opens a page a second sooner. */
function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ? undefined : findProgram([HEADLESS_SHELL]);
}

/** @returns {string | undefined} */
export function findFirefox() {
  return (
    findProgram(['firefox-esr', 'firefox']) ?? ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(existsSync)
  );
}

/** @returns {boolean} On Linux, Firefox also needs a screen. */
function canTestFirefox() {
  return Boolean(findFirefox() && (process.platform !== 'linux' || findProgram(['Xvfb'])));
}

/** @returns {string | undefined} The folder of its programs, which Debian keeps off the path. */
export function findPostgresql() {
  const debian = '/usr/lib/postgresql';
  const folders = existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : [];
  const initdb =
    findProgram(['initdb', 'initdb.exe']) ?? folders.map((folder) => join(folder, 'initdb')).findLast(existsSync);
  return initdb && dirname(realpathSync(initdb));
}

/** @returns {boolean} */
function hasMesa() {
  const folders = ['/usr/lib/x86_64-linux-gnu', '/usr/lib/aarch64-linux-gnu'];
  return folders.some((folder) =>
    ['libEGL.so.1', 'libGL.so.1', 'dri/swrast_dri.so'].every((file) => existsSync(join(folder, file))),
  );
}

/** @returns {import('playwright').LaunchOptions} */
export function chromiumOptions() {
  const executablePath = findChromium();
  // Without a graphics card, Mesa draws two to three times faster than Chromium's own fallback.
  const args = hasMesa()
    ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu', '--disable-gpu-compositing']
    : [];
  return executablePath ? { executablePath, args } : { args };
}

/** @returns {import('playwright').LaunchOptions} The same, with the headless shell where it is installed. */
export function headlessShellOptions() {
  const executablePath = findHeadlessShell();
  return { ...chromiumOptions(), ...(executablePath && { executablePath }) };
}

/** @returns {Promise<void>} */
export async function provideChromium() {
  await installOnDebian([
    ...(findChromium() ? [] : ['chromium', HEADLESS_SHELL]),
    ...(hasMesa() ? [] : MESA_PACKAGES),
    ...(existsSync(KOREAN_FONT.folder) ? [] : [KOREAN_FONT.debianPackage]),
  ]);
  if (!findChromium()) await runTool('playwright', ['install', 'chromium']);
}

/** What the extra suites need. */
const EXTRAS = [
  ...OTHER_ENGINES.map(({ name, commands, debianPackage }) => ({
    name,
    debianPackage,
    isThere: () => findProgram(commands),
  })),
  { name: 'Firefox', debianPackage: 'firefox-esr xvfb', isThere: canTestFirefox },
  { name: 'PostgreSQL', debianPackage: 'postgresql', isThere: () => process.env.TEST_DATABASE_URL ?? findPostgresql() },
  { name: 'PgBouncer', debianPackage: 'pgbouncer', isThere: () => findProgram(['pgbouncer']) },
  { name: 'Caddy', debianPackage: 'caddy', isThere: () => findProgram(['caddy']) },
  { name: 'Python', debianPackage: 'python3', isThere: () => findProgram(['python3']) },
];

/**
 * Whether the tests that need this extra cannot run. `npm run test:all` then says so. In CI they fail instead.
 * @param {string} extra
 * @returns {boolean}
 */
export function isLeftOut(extra) {
  return !process.env.CI && !EXTRAS.find(({ name }) => name === extra)?.isThere();
}

/** @returns {Promise<string[]>} The names of those that are still missing. In CI there may be none. */
export async function provideExtras() {
  const missing = () => EXTRAS.filter(({ isThere }) => !isThere());
  await installOnDebian(missing().flatMap(({ debianPackage }) => debianPackage.split(' ')));
  const names = missing().map(({ name }) => name);
  if (process.env.CI && names.length > 0) fail(`CI needs ${names.join(' and ')}, which could not be installed.`);
  return names;
}

/**
 * Does nothing unless this is root on Debian.
 * @param {readonly string[]} packages
 * @returns {Promise<void>}
 */
async function installOnDebian(packages) {
  if (packages.length === 0 || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.error(`Installing ${packages.join(', ')}…`);
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update', '-qq'], options);
  await run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...packages], options);
}
