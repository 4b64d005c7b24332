import { type Signal, signal } from '@preact/signals';
import type { ZodMiniType } from 'zod/mini';
import type { SafeStorage } from './safe-storage.ts';

/** One stored value, as a signal that every tab shares. */
export class PersistedSignal<Value> {
  readonly name: string;
  readonly #storage: SafeStorage;
  readonly #load: () => Value;
  readonly #current: Signal<Value>;

  constructor(storage: SafeStorage, name: string, schema: ZodMiniType<Value>, fallback: Value) {
    this.#storage = storage;
    this.name = name;
    this.#load = () => storage.read(name, schema) ?? fallback;
    this.#current = signal(this.#load());
    storage.watch(name, () => this.refresh());
  }

  get value(): Value {
    return this.#current.value;
  }

  /** Reads the storage again, since the event for another tab's write may not have arrived yet. */
  refresh(): Value {
    const value = this.#load();
    if (JSON.stringify(value) !== JSON.stringify(this.#current.peek())) this.#current.value = value;
    return value;
  }

  write(value: Value): void {
    this.#storage.write(this.name, value);
    this.#current.value = value;
  }

  forget(): void {
    this.#storage.remove(this.name);
    this.refresh();
  }

  setAside(): void {
    this.#storage.setAside(this.name);
    this.refresh();
  }
}
