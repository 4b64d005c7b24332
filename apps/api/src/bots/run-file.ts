import { appendFile, writeFile } from 'node:fs/promises';
import type { Replay } from '@out-of-order/engine';
import { MAX_REPLAY_BYTES, printReplay, Submission } from '@out-of-order/protocol';
import { OperatorError } from '../lib/errors.ts';
import { explainFileFault, readUpTo } from '../lib/files.ts';

/** A replay with its ticket and score, so that one file can be both verified and sent. */
export type RankedRun = Replay & Submission;

function explain(action: 'read' | 'write', file: string): (error: unknown) => never {
  return (error) => {
    throw new OperatorError(`Cannot ${action} ${file}. ${explainFileFault(error, action)}`);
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
  const bytes = await readUpTo(file, MAX_REPLAY_BYTES).catch(explain('read', file));
  const refuse = (why: string): never => {
    throw new OperatorError(`${file} is not a run that \`play --server\` wrote. ${why}`);
  };
  if (bytes.length > MAX_REPLAY_BYTES) refuse(`It has more than ${MAX_REPLAY_BYTES} bytes.`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    refuse('It is not JSON in UTF-8, or was cut short.');
  }
  const { data, error } = Submission.safeParse(json);
  return data ?? refuse(`Its "${String(error.issues[0]?.path[0] ?? 'ticket')}" is missing or malformed.`);
}
