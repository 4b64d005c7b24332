import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export type Environment = Readonly<Record<string, string>>;

export interface Printed {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Serving {
  readonly url: string;
  stop(): Promise<void>;
}

export function programOf(checkout: string): string {
  return join(checkout, 'apps/api/dist/cli.js');
}

function startNode(checkout: string, args: readonly string[], settings: Environment): ChildProcessWithoutNullStreams {
  // A developer's own DATABASE_URL must never be reached.
  return spawn(process.execPath, args, { cwd: checkout, env: { ...process.env, DATABASE_URL: '', ...settings } });
}

export async function runNode(checkout: string, args: readonly string[], settings: Environment = {}): Promise<Printed> {
  const child = startNode(checkout, args, settings);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** Runs a checkout's built command line to its end. */
export function runProgram(checkout: string, args: readonly string[], settings: Environment = {}): Promise<Printed> {
  return runNode(checkout, [programOf(checkout), ...args], settings);
}

export function outputOf({ status, stdout, stderr }: Printed): string {
  if (status !== 0) throw new Error(`The program ended with ${status}. ${stderr}${stdout}`);
  return stdout;
}

/** Starts a checkout's built command line as a server, and waits until it prints its address. */
export function serve(checkout: string, args: readonly string[]): Promise<Serving> {
  const child = startNode(checkout, [programOf(checkout), ...args], {});
  const log = Promise.all([text(child.stderr), once(child, 'close')]).then(([logged]) => logged);
  const stop = async (): Promise<void> => {
    child.kill();
    await log;
  };
  return new Promise((resolve, reject) => {
    let printed = '';
    child.stdout.on('data', (chunk) => {
      printed += chunk;
      const url = /(http:\S+)\s/.exec(printed)?.[1];
      if (url) resolve({ url, stop });
    });
    log.then((logged) => reject(new Error(`The server did not start. ${logged}`)));
  });
}
