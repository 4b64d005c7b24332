import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { VerifierError } from './work.ts';

/** One core is left to the main thread. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

/** A pool of worker threads. Tasks are sent to a thread at once, and its `TimeSlicer` decides their order. */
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
    // Tasks share threads, and Piscina cannot abort just one of them, so a timeout replaces the whole pool.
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
      // Piscina tries `require` before `import`. Node 20 aborts the process if a thread is ended while it requires a module.
      execArgv: ['--no-experimental-require-module'],
      recordTiming: false,
      minThreads: THREADS,
      maxThreads: THREADS,
      concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
      // With atomics, a thread that has finished a task sleeps until the next arrives, and its other tasks with it.
      atomics: 'disabled',
      // Workers run at a lower priority than the main thread. Only Linux sets priorities by thread.
      niceIncrement: process.platform === 'linux' ? 10 : 0,
      resourceLimits: { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 96 },
    });
    // Piscina reports here a thread that dies while idle. It starts another, and no request is affected.
    return pool.on('error', () => {});
  }
}
