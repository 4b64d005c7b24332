import { availableParallelism } from 'node:os';
import type { Outcome, Verdict } from '@out-of-order/engine';
import { Piscina } from 'piscina';
import { batching } from '../batching.ts';
import { ApiProblem } from '../http/problem.ts';
import type { PackedSubmission } from './read-submission.ts';
import { readSubmission } from './read-submission.ts';
import type { VerifyTask } from './verify-worker.ts';

/** Does the heavy part of a submission in worker threads, so that a long run never holds up other requests. */
export interface Verifier {
  read(body: Uint8Array): Promise<Outcome<PackedSubmission>>;
  verify(task: VerifyTask): Promise<Verdict>;
  /** In units of one ordinary run. */
  readonly load: number;
  close(): Promise<void>;
}

export interface VerifierLimits {
  readonly mostLoad?: number;
  /** For a list of runs, waiting included. The longest legal run takes a small fraction of a second. */
  readonly timeoutMs?: number;
}

/** One core is left to the main thread. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
/** Runs go to a thread in lists. One at a time, it would sit idle whenever the main thread was writing. */
const LONGEST_LIST = 32;
/** A body up to this size is read at once, which is quicker than sending it to a thread. Each as much again is more load. */
const ORDINARY_BYTES = 32 * 1024;

export function createVerifier(worker: URL, { mostLoad = 512, timeoutMs = 20_000 }: VerifierLimits = {}): Verifier {
  const pool = new Piscina({
    filename: worker.href,
    minThreads: 1,
    maxThreads: THREADS,
    // The main thread goes first, where the system allows.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
    idleTimeout: 60_000,
    // Without it, a run can be overtaken until it times out.
    stricterFIFO: true,
    resourceLimits: { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 96 },
  });
  // A thread that dies while idle is replaced, and has failed no request.
  pool.on('error', () => {});
  let load = 0;

  async function inThread<Result>(name: string, task: unknown): Promise<Result> {
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(), timeoutMs);
    try {
      return await pool.run(task, { name, signal: overrun.signal });
    } catch (cause) {
      throw Object.assign(new ApiProblem('busy', 'The run could not be checked just now. Send it again shortly.', 5), {
        cause,
      });
    } finally {
      clearTimeout(timer);
    }
  }

  async function ifThereIsRoom<Result>(bytes: number, work: () => Promise<Result>): Promise<Result> {
    if (load >= mostLoad)
      throw new ApiProblem('busy', 'Many runs are waiting to be checked. Send this one again shortly.', 2);
    const weight = Math.max(1, bytes / ORDINARY_BYTES) | 0;
    load += weight;
    try {
      return await work();
    } finally {
      load -= weight;
    }
  }

  const verify = batching<VerifyTask, Verdict>(LONGEST_LIST, (tasks) => inThread('default', tasks), THREADS + 1);

  return {
    read: async (body) =>
      body.length <= ORDINARY_BYTES
        ? readSubmission(body)
        : ifThereIsRoom(body.length, () => inThread('readSubmission', body)),
    verify: (task) => ifThereIsRoom(task.inputs.length, () => verify(task)),
    get load() {
      return load;
    },
    close: () => pool.destroy(),
  };
}
