import { type Signal, signal } from '@preact/signals';
import type { ZodMiniType } from 'zod/mini';
import type { Vault } from './vault.ts';

/** One stored value, as a signal. */
export class Remembered<Value> {
  readonly #vault: Vault;
  readonly #key: string;
  readonly #load: () => Value;
  readonly #current: Signal<Value>;

  constructor(vault: Vault, key: string, schema: ZodMiniType<Value>, fallback: Value) {
    this.#vault = vault;
    this.#key = key;
    this.#load = () => vault.read(key, schema) ?? fallback;
    this.#current = signal(this.#load());
  }

  get value(): Value {
    return this.#current.value;
  }

  /** Reads the storage again, since another tab may have written to it. */
  refresh(): Value {
    const value = this.#load();
    if (JSON.stringify(value) !== JSON.stringify(this.#current.peek())) this.#current.value = value;
    return value;
  }

  write(value: Value): void {
    this.#vault.write(this.#key, value);
    this.#current.value = value;
  }

  setAside(): void {
    this.#vault.setAside(this.#key);
    this.refresh();
  }
}
