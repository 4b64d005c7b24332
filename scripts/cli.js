import { pathToFileURL } from 'node:url';
import { BUILT_CLI, prepare } from './lib/checkout.js';

await prepare();
// npm runs scripts from the root. Paths on the command line mean what they meant where it was typed.
if (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
// If npm is killed outright, it can pass no signal on. The server must not outlive it.
if (process.env.npm_lifecycle_event === 'start') {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGTERM'), 500).unref();
}

await import(pathToFileURL(BUILT_CLI).href);
