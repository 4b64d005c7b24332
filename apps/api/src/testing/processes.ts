import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { standFor } from './harness.ts';
export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

const settingsFor = ({ dataDir, databaseUrl = '' }) => ({
  ...process.env,
  DATA_DIR: dataDir,
  DATABASE_URL: databaseUrl,
});

/** Runs one of the built program's commands on a database. */
export async function command(location, ...args) {
  const child = spawn(process.execPath, [CLI, ...args], { env: settingsFor(location) });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** The built server, in a process of its own. */
export async function serve(location, program = CLI) {
  const child = spawn(process.execPath, [program, '--port', '0'], {
    env: { ...settingsFor(location), LOG_LEVEL: 'debug', RATE_LIMIT: 'off' },
  });
  const exited = once(child, 'close');
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop('SIGKILL'));
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const failed = exited.then(() => Promise.reject(new Error(log)));
  const [url] = /http:\S+/.exec(String(await Promise.race([once(child.stdout, 'data'), failed])));

  const call = async (path, body, token) => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    return (await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) })).json();
  };

  /** A new player's run of up to two seconds, which may be sent at once. */
  async function score(steps) {
    const { token } = await call('/api/players', {});
    const ticket = await call('/api/tickets', { game: 'printers', variant: 'classic' }, token);
    return { ...(await call('/api/runs', { ticket: ticket.id, ...standFor(steps) }, token)), token };
  }
  return { url, call, score, stop, log: () => log };
}

/** Starts another program for the length of a test, and waits until it takes connections on `port`. */
export async function listening(port, program, args, options = {}) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = Promise.all([text(child.stderr), once(child, 'close')]);
  onTestFinished(() => child.kill('SIGKILL') && exited);
  const isOpen = () => {
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(
      () => socket.destroy(),
      () => false,
    );
  };
  await Promise.race([vi.waitUntil(isOpen, 30_000), exited.then(([log]) => Promise.reject(new Error(log)))]);
}
