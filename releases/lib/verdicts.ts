import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runProgram } from './program.ts';
import type { Release } from './releases.ts';

export interface Verdict {
  readonly valid: boolean;
  readonly events: readonly { readonly event: string }[];
}

/** What a checkout's `verify` says of each of a release's replay files, by the file's name. */
export async function readVerdicts(checkout: string, release: Release): Promise<Record<string, Verdict>> {
  const folder = join(release.folder, 'replays');
  const names = readdirSync(folder).sort();
  const { stdout } = await runProgram(checkout, [
    'verify',
    '--json',
    '--events',
    ...names.map((name) => join(folder, name)),
  ]);
  const lines = stdout.trimEnd().split('\n');
  return Object.fromEntries(lines.map((line, index) => [names[index], JSON.parse(line)]));
}
