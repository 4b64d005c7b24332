import { setImmediate } from 'node:timers/promises';

export interface Booking {
  /** The job with the lowest turn runs first. */
  readonly turn: number;
  /** A job that has not finished after this long is rejected. */
  readonly patienceMs: number;
}

interface Job<Result> {
  readonly turn: number;
  readonly deadline: number;
  slices?: Iterator<void, Result> | undefined;
  begin(): Iterator<void, Result>;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** A job that has begun holds its whole log, up to 5 MB. Beyond this many, the last in the queue loses its progress. */
const MOST_BEGUN = 8;

/** Shares one thread between jobs. After each slice, new jobs may arrive and go first. */
export class TimeSlicer {
  /** In order of their turns. */
  #jobs: Job<unknown>[] = [];
  #isWorking = false;

  run<Result>({ turn, patienceMs }: Booking, begin: () => Iterator<void, Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const job: Job<Result> = { turn, deadline: performance.now() + patienceMs, begin, resolve, reject };
      this.#jobs.splice(this.#jobs.findLastIndex((other) => other.turn <= turn) + 1, 0, job);
      if (!this.#isWorking) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    for (let [first] = this.#jobs; first; [first] = this.#jobs) {
      if (this.#advance(first)) this.#jobs.shift();
      await setImmediate();
      this.#giveUpOverdue();
    }
    this.#isWorking = false;
  }

  /** Gives whether the job is over. */
  #advance(job: Job<unknown>): boolean {
    try {
      if (!job.slices) {
        for (const last of this.#jobs.filter(({ slices }) => slices).slice(MOST_BEGUN - 1)) last.slices = undefined;
        job.slices = job.begin();
      }
      const slice = job.slices.next();
      if (!slice.done) return false;
      job.resolve(slice.value);
    } catch (error) {
      job.reject(error);
    }
    return true;
  }

  #giveUpOverdue(): void {
    const now = performance.now();
    for (const job of this.#jobs)
      if (job.deadline <= now) job.reject(new Error('It waited too long behind other runs.'));
    this.#jobs = this.#jobs.filter(({ deadline }) => deadline > now);
  }
}
