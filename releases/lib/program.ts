import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export type Environment = Readonly<Record<string, string>>;

export interface Printed {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export function programOf(checkout: string): string {
  return join(checkout, 'apps/api/dist/cli.js');
}

export async function runNode(checkout: string, args: readonly string[], settings: Environment = {}): Promise<Printed> {
  // A developer's own DATABASE_URL must never be reached.
  const child = spawn(process.execPath, args, {
    cwd: checkout,
    env: { ...process.env, DATABASE_URL: '', ...settings },
  });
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
