import { pathToFileURL } from 'node:url';
import { BUILT_CLI, prepare } from './lib/checkout.js';

await prepare();
// npm runs scripts from the root. Paths on the command line mean what they meant where it was typed.
if (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
// npm passes a signal to its shell, which may die without passing it on. The server must not outlive it.
if (process.env.npm_lifecycle_event === 'start') {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 500).unref();
}

await import(pathToFileURL(BUILT_CLI).href);
