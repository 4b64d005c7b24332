import { signal } from '@preact/signals';
import type { ZodMiniType } from 'zod/mini';

const PREFIX = 'out-of-order.';
const SET_ASIDE = 'set-aside.';

export type StorageError = { readonly kind: 'unwritable' } | { readonly kind: 'damaged'; readonly key: string };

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

  /** One that lasts only as long as it is held. */
  static inMemory(): SafeStorage {
    return new SafeStorage(() => {
      throw new Error('There is no browser storage behind this one.');
    });
  }

  read<Value>(key: string, schema: ZodMiniType<Value>): Value | undefined {
    const text = this.readText(key);
    if (text === null) return undefined;
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      this.setAside(key);
      this.error.value = { kind: 'damaged', key };
      return undefined;
    }
  }

  write(key: string, value: unknown): void {
    this.#writeText(key, JSON.stringify(value));
  }

  remove(key: string): void {
    this.#writeText(key, null);
  }

  /** Takes a value out of use without destroying it. */
  setAside(key: string): void {
    const text = this.readText(key);
    this.remove(key);
    this.#writeText(SET_ASIDE + key, text);
  }

  watch(key: string, onChange: () => void): void {
    this.#watchers.set(PREFIX + key, onChange);
  }

  /** Tells whoever watches what another tab has changed. Without a key, it has cleared the storage. */
  notice({ key }: Pick<StorageEvent, 'key'>): void {
    for (const [watched, onChange] of this.#watchers) if (key === null || key === watched) onChange();
  }

  isSaved(key: string): boolean {
    return !this.#unsaved.has(key);
  }

  keysUnder(folder: string): string[] {
    const stored =
      this.#attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...this.#unsaved.keys()])].filter(
      (key) => key.startsWith(folder) && this.#unsaved.get(key) !== null,
    );
  }

  readText(key: string): string | null {
    return (
      (this.#unsaved.has(key) ? this.#unsaved.get(key) : this.#attempt((storage) => storage.getItem(PREFIX + key))) ??
      null
    );
  }

  #writeText(key: string, text: string | null): void {
    this.#unsaved.set(key, text);
    this.#attempt((storage) => {
      if (text === null) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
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
