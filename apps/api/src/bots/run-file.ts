import { appendFile, readFile, writeFile } from 'node:fs/promises';
import type { Replay } from '@out-of-order/engine';
import { printReplay, Submission } from '@out-of-order/protocol';
import { codeOf, messageOf, OperatorError } from '../lib/errors.ts';

/** A replay with its ticket and score, so that one file can be both verified and sent. */
export type RankedRun = Replay & Submission;

const FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'there is no permission',
};

function explain(action: string, file: string): (error: unknown) => never {
  return (error) => {
    throw new OperatorError(`Cannot ${action} ${file}: ${FAULTS[codeOf(error) ?? ''] ?? messageOf(error)}.`);
  };
}

/** Finds out before the run, and leaves what the file holds. */
export function expectWritable(file: string): Promise<void> {
  return appendFile(file, '').catch(explain('write', file));
}

export function writeReplay(file: string, replay: Replay): Promise<void> {
  return writeFile(file, printReplay(replay)).catch(explain('write', file));
}

export function writeRankedRun(file: string, run: RankedRun): Promise<void> {
  return writeFile(file, `${JSON.stringify(run)}\n`).catch(explain('write', file));
}

export async function readRankedRun(file: string): Promise<Submission> {
  const json: unknown = await readFile(file)
    .then((bytes) => JSON.parse(new TextDecoder().decode(bytes)))
    .catch(explain('read', file));
  const { data } = Submission.safeParse(json);
  if (data) return data;
  throw new OperatorError(`${file} was not written by \`play --server\`. It needs a "ticket", "inputs" and a "score".`);
}
