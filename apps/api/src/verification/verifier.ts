import { createHash } from 'node:crypto';
import type { Outcome, Verdict } from '@out-of-order/engine';
import { LRUCache } from 'lru-cache';
import { FairShare } from './fair-share.ts';
import { type PackedSubmission, readSubmission } from './read-submission.ts';
import { Threads } from './threads.ts';
import type { PackedRun, ReadTask, VerifyTask } from './verify-worker.ts';
import { ORDINARY_BYTES, type Work } from './work.ts';

/** Does the heavy part of a submission in worker threads, and shares them fairly between players. */
export interface Verifier {
  read(playerId: string, body: Uint8Array): Promise<Outcome<PackedSubmission>>;
  verify(playerId: string, run: PackedRun, work: Work): Promise<Verdict>;
  /** In units of one ordinary run. */
  readonly load: number;
  close(): Promise<void>;
}

export interface VerifierLimits {
  /** How much work may be ahead of a run. */
  readonly mostLoad?: number;
  /** A thread that has not answered after this long is taken to be stuck. A healthy one rejects the run at half of it. */
  readonly timeoutMs?: number;
}

const REMEMBERED_VERDICTS = 5000;

export function createVerifier(worker: URL, { mostLoad = 512, timeoutMs = 20_000 }: VerifierLimits = {}): Verifier {
  const threads = new Threads(worker, timeoutMs);
  const share = new FairShare(mostLoad);
  const patienceMs = timeoutMs / 2;
  // A log that is sent again is not played again, whether it was refused or is still being checked.
  const verdicts = new LRUCache<string, Promise<Verdict>>({ max: REMEMBERED_VERDICTS });

  return {
    async read(playerId, body) {
      if (body.length <= ORDINARY_BYTES) return readSubmission(body);
      return share.book(playerId, Math.ceil(body.length / ORDINARY_BYTES), (turn) =>
        threads.run('read', { body, turn, patienceMs } satisfies ReadTask),
      );
    },
    verify(playerId, run, { weight, stepsPerSlice }) {
      const digest = createHash('sha256')
        .update(JSON.stringify([playerId, run.setup]))
        .update(run.inputs)
        .digest('base64');
      const known = verdicts.get(digest);
      if (known) return known;
      const verdict = share.book<Verdict>(playerId, weight, (turn) =>
        threads.run('verify', { ...run, stepsPerSlice, turn, patienceMs } satisfies VerifyTask),
      );
      verdicts.set(digest, verdict);
      verdict.catch(() => verdicts.delete(digest));
      return verdict;
    },
    get load() {
      return share.load;
    },
    close: () => threads.close(),
  };
}
