import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { VerifierError } from './work.ts';

/** One core is left to the main thread. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

/** Worker threads that are handed every task at once, and choose for themselves which to work on. */
export class Threads {
  readonly #worker: URL;
  readonly #timeoutMs: number;
  #pool: Piscina;

  constructor(worker: URL, timeoutMs: number) {
    this.#worker = worker;
    this.#timeoutMs = timeoutMs;
    this.#pool = this.#start();
  }

  async run<Result>(name: string, task: unknown): Promise<Result> {
    const pool = this.#pool;
    // Piscina can end a single task only if that has a thread to itself.
    const timer = setTimeout(() => this.#replace(pool), this.#timeoutMs);
    try {
      return await pool.run(task, { name });
    } catch (cause) {
      throw new VerifierError('failed', 'The run could not be checked just now. Send it again shortly.', {
        retryAfterSeconds: 5,
        cause,
      });
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #replace(stuck: Piscina): void {
    if (stuck !== this.#pool) return;
    this.#pool = this.#start();
    void stuck.destroy();
  }

  #start(): Piscina {
    const pool = new Piscina({
      filename: this.#worker.href,
      minThreads: THREADS,
      maxThreads: THREADS,
      concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
      // With atomics, a thread that has finished a task sleeps until the next arrives, and its other tasks with it.
      atomics: 'disabled',
      // The main thread goes first, where the system allows.
      niceIncrement: process.platform === 'linux' ? 10 : 0,
      resourceLimits: { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 96 },
    });
    // A thread that dies while idle is replaced, and has failed no request.
    return pool.on('error', () => {});
  }
}
