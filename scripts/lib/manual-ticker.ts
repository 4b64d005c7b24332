import type { Ticker } from '../../apps/api/src/rooms/ticker.ts';

/** The rooms' clock, which moves only when told to. */
export class ManualTicker implements Ticker {
  count = 0;
  readonly #listeners = new Set<() => void>();

  get listeners(): number {
    return this.#listeners.size;
  }

  onTick(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  tick(times: number): void {
    for (let left = times; left > 0; left--) {
      this.count++;
      for (const listener of this.#listeners) listener();
    }
  }
}
