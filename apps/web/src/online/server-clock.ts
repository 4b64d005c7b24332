import type { PersistedSignal } from '../storage/persisted-signal.ts';

const DRIFT_MS = 2000;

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

  /** For a page that hears the time every few seconds. Its countdown would stutter if it followed each answer. */
  correct(now: string): void {
    if (Math.abs(Date.parse(now) - this.now()) > DRIFT_MS) this.set(Date.parse(now));
  }
}
