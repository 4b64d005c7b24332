// The client reloads through Vite, which passes /api on. The server is rebuilt and restarted on every change.
import { join } from 'node:path';
import { BUILT_CLI, prepare } from './lib/checkout.js';
import { ROOT, run, runTool } from './lib/process.js';

await prepare();
console.error('Open the "Local" address that Vite prints: it reloads on a change. The other is the API behind it.');
const api = join(ROOT, 'apps/api');
await Promise.all([
  runTool('vite', ['build', '--watch', '--no-emptyOutDir', '--logLevel', 'warn'], { cwd: api }),
  run(process.execPath, [`--watch-path=${join(api, 'dist')}`, '--watch-preserve-output', BUILT_CLI, 'serve'], {
    env: { LOG_LEVEL: process.env.LOG_LEVEL ?? 'warn' },
  }),
  runTool('vite', ['--clearScreen', 'false'], { cwd: join(ROOT, 'apps/web') }),
]);
