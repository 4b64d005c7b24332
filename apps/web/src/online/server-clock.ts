import type { PersistedSignal } from '../storage/persisted-signal.ts';

/** The server's time, as far as it is known. Deadlines go by this, since a device's own date may be far out. */
export class ServerClock {
  readonly #offsetMs: PersistedSignal<number>;

  constructor(offsetMs: PersistedSignal<number>) {
    this.#offsetMs = offsetMs;
  }

  now(): number {
    return Date.now() + this.#offsetMs.value;
  }

  set(now: number): void {
    this.#offsetMs.write(now - Date.now());
  }
}
