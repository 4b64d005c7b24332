import { signal } from '@preact/signals';
import type { ZodMiniType } from 'zod/mini';

const PREFIX = 'out-of-order.';
const SET_ASIDE = 'set-aside.';

export type StorageError = { readonly kind: 'unwritable' } | { readonly kind: 'damaged'; readonly name: string };

/** The browser's storage, which may be blocked, full or hold rubbish. What cannot be stored lasts until the tab closes. */
export class SafeStorage {
  readonly error = signal<StorageError | undefined>(undefined);
  readonly #open: () => Storage;
  readonly #watchers = new Map<string, () => void>();
  /** What could not be written. Null stands for a removal. */
  readonly #unsaved = new Map<string, string | null>();

  /** Takes a function, because with storage blocked even naming `localStorage` throws. */
  constructor(open: () => Storage) {
    this.#open = open;
  }

  /** A storage that writes nothing to the browser. */
  static inMemory(): SafeStorage {
    return new SafeStorage(() => {
      throw new Error('There is no browser storage behind this one.');
    });
  }

  /** A damaged value is set aside and reported, and reads as undefined. */
  read<Value>(name: string, schema: ZodMiniType<Value>): Value | undefined {
    const value = this.peek(name, schema);
    if (value !== undefined || this.readText(name) === null) return value;
    this.setAside(name);
    this.error.value = { kind: 'damaged', name };
    return undefined;
  }

  /** Like `read`, but leaves a damaged value where it is. */
  peek<Value>(name: string, schema: ZodMiniType<Value>): Value | undefined {
    const text = this.readText(name);
    try {
      return text === null ? undefined : schema.parse(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  write(name: string, value: unknown): void {
    this.#writeText(name, JSON.stringify(value));
  }

  remove(name: string): void {
    this.#writeText(name, null);
  }

  /** Takes a value out of use without destroying it. */
  setAside(name: string): void {
    const text = this.readText(name);
    this.remove(name);
    this.#writeText(SET_ASIDE + name, text);
  }

  watch(name: string, onChange: () => void): void {
    this.#watchers.set(PREFIX + name, onChange);
  }

  /** Tells whoever watches what another tab has changed. Without a name, it has cleared the storage. */
  notice(name: string | null): void {
    for (const [watched, onChange] of this.#watchers) if (name === null || name === watched) onChange();
  }

  isSaved(name: string): boolean {
    return !this.#unsaved.has(name);
  }

  namesUnder(folder: string): string[] {
    const stored =
      this.#attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')) ?? [];
    const ours = stored.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
    return [...new Set([...ours, ...this.#unsaved.keys()])].filter(
      (name) => name.startsWith(folder) && this.#unsaved.get(name) !== null,
    );
  }

  readText(name: string): string | null {
    return (
      (this.#unsaved.has(name)
        ? this.#unsaved.get(name)
        : this.#attempt((storage) => storage.getItem(PREFIX + name))) ?? null
    );
  }

  #writeText(name: string, text: string | null): void {
    this.#unsaved.set(name, text);
    this.#attempt((storage) => {
      if (text === null) storage.removeItem(PREFIX + name);
      else storage.setItem(PREFIX + name, text);
      this.#unsaved.delete(name);
    });
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#open());
    } catch {
      if (this.error.peek()?.kind !== 'unwritable') this.error.value = { kind: 'unwritable' };
      return undefined;
    }
  }
}
