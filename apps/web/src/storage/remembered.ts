import { type Signal, signal } from '@preact/signals';
import type { ZodMiniType } from 'zod/mini';
import type { Vault } from './vault.ts';

/** One stored value, as a signal that every tab shares. */
export class Remembered<Value> {
  readonly key: string;
  readonly #vault: Vault;
  readonly #load: () => Value;
  readonly #current: Signal<Value>;

  constructor(vault: Vault, key: string, schema: ZodMiniType<Value>, fallback: Value) {
    this.#vault = vault;
    this.key = key;
    this.#load = () => vault.read(key, schema) ?? fallback;
    this.#current = signal(this.#load());
    vault.watch(key, () => this.refresh());
  }

  get value(): Value {
    return this.#current.value;
  }

  /** Reads the storage again, since word of another tab's write may not have arrived yet. */
  refresh(): Value {
    const value = this.#load();
    if (JSON.stringify(value) !== JSON.stringify(this.#current.peek())) this.#current.value = value;
    return value;
  }

  write(value: Value): void {
    this.#vault.write(this.key, value);
    this.#current.value = value;
  }

  forget(): void {
    this.#vault.remove(this.key);
    this.refresh();
  }

  setAside(): void {
    this.#vault.setAside(this.key);
    this.refresh();
  }
}
