import { availableParallelism } from 'node:os';
import type { Verdict } from '@out-of-order/engine';
import { Piscina } from 'piscina';
import { ApiProblem } from '../http/problem.ts';
import type { VerifyTask } from './verify-worker.ts';

/** Plays runs through in worker threads, so that a long one never holds up other requests. */
export interface Verifier {
  verify(task: VerifyTask): Promise<Verdict>;
  close(): Promise<void>;
}

const MOST_THREADS = 4;
const MOST_PENDING = 256;

export function createVerifier(worker: URL, mostPending = MOST_PENDING): Verifier {
  // One core is left to the main thread.
  const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  const pool = new Piscina<VerifyTask, Verdict>({
    filename: worker.href,
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: 60_000,
  });
  let pending = 0;
  return {
    async verify(task) {
      if (pending >= mostPending)
        throw new ApiProblem('busy', 'Many runs are waiting to be checked. Send this one again shortly.', 2);
      pending++;
      try {
        return await pool.run(task);
      } finally {
        pending--;
      }
    },
    close: () => pool.destroy(),
  };
}
