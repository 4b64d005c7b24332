// Gets a finished run to the server. It is on the disk first, so that no failure after that can lose it.
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isExpected, messageOf, OperatorError } from '../lib/errors.ts';
import { newId } from '../lib/ids.ts';
import { rank } from './ranking.ts';
import { type RankedRun, writeRankedRun } from './run-file.ts';
import type { ServerClient } from './server-client.ts';
import type { Surroundings } from './surroundings.ts';

interface Delivery {
  /** The earliest that the server takes it, by `performance.now`. */
  readonly dueAt: number;
  /** Left out, it is kept in a temporary file until it has been sent. */
  readonly out: string | undefined;
}

export async function deliver(
  server: ServerClient,
  run: RankedRun,
  { dueAt, out }: Delivery,
  surroundings: Surroundings,
): Promise<void> {
  const file = out ?? join(tmpdir(), `out-of-order-${newId()}.json`);
  const howToSend = await keep(run, file, server.origin, surroundings);
  try {
    await waitUntil(dueAt, surroundings);
    await rank(server, run, surroundings);
  } catch (error) {
    if (isExpected(error)) throw new OperatorError(`${error.message}\n${howToSend}`);
    surroundings.tell(howToSend);
    throw error;
  }
  if (out === undefined) await rm(file, { force: true });
}

/** Says how to send the run later. A full disk is no reason not to send it now. */
async function keep(run: RankedRun, file: string, origin: string, { tell }: Surroundings): Promise<string> {
  try {
    await writeRankedRun(file, run);
    return `The run is kept. To send it: out-of-order submit --server ${origin} "${file}"`;
  } catch (error) {
    tell(messageOf(error));
    return `Save this line as a file for \`out-of-order submit\`:\n${JSON.stringify(run)}`;
  }
}

async function waitUntil(dueAt: number, { signal, tell, wait }: Surroundings): Promise<void> {
  signal.throwIfAborted();
  const earlyByMs = dueAt - performance.now();
  if (earlyByMs <= 0) return;
  tell(`Waiting ${Math.ceil(earlyByMs / 1000)} s, since a run cannot be sent sooner than it could be played.`);
  await wait(earlyByMs);
}
