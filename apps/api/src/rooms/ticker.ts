import { STEPS_PER_SECOND, stepsToMilliseconds } from '@out-of-order/engine';

/** The one clock of all rooms. A tick is as long as a step. */
export interface Ticker {
  readonly count: number;
  /** Gives the function that ends it. */
  onTick(listener: () => void): () => void;
}

const TICK_MS = stepsToMilliseconds(1);
/** After a longer freeze the rest of the time is let go, or the players would lose a run that they never saw. */
const MOST_CAUGHT_UP = STEPS_PER_SECOND;

/** Ticks while anybody listens. Each tick has its own due time, so lateness does not add up. */
export class RealTicker implements Ticker {
  count = 0;
  readonly #listeners = new Set<() => void>();
  readonly #noteLateness: (ms: number) => void;
  #dueAt = 0;
  #isRunning = false;

  /** `noteLateness` is told how long after its due time each tick's work was done. */
  constructor(noteLateness: (ms: number) => void) {
    this.#noteLateness = noteLateness;
  }

  onTick(listener: () => void): () => void {
    this.#listeners.add(listener);
    if (!this.#isRunning) {
      this.#dueAt = performance.now() + TICK_MS;
      this.#wait();
    }
    return () => void this.#listeners.delete(listener);
  }

  #wait(): void {
    this.#isRunning = this.#listeners.size > 0;
    if (this.#isRunning) setTimeout(() => this.#catchUp(), Math.ceil(this.#dueAt - performance.now())).unref();
  }

  #catchUp(): void {
    const now = performance.now();
    this.#dueAt = Math.max(this.#dueAt, now - MOST_CAUGHT_UP * TICK_MS);
    for (; this.#dueAt <= now; this.#dueAt += TICK_MS) {
      this.count++;
      for (const listener of this.#listeners) listener();
      this.#noteLateness(performance.now() - this.#dueAt);
    }
    this.#wait();
  }
}
