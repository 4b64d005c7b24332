// Work on any game's state as plain data. Its `rules` never change, so they are neither hashed nor copied.
import { scramble } from './random.ts';

type Data = Record<string, unknown>;

const UNCHANGING = 'rules';

/** A fingerprint of a state, from 0 to 2³² − 1. The order of fields does not count, nor do those that are undefined. */
export function hashState(state: unknown): number {
  return hashOf({ ...(state as Data), [UNCHANGING]: undefined }) >>> 0;
}

function hashOf(value: unknown): number {
  if (typeof value === 'string') return hashOfText(value);
  if (!isObject(value)) return scramble(Number(value) | 0);
  let hash = 1;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    for (const item of value as Iterable<unknown>) hash = scramble((hash + 1) ^ hashOf(item));
    return hash;
  }
  for (const field in value) {
    if (value[field] !== undefined) hash = (hash + scramble(hashOfText(field) ^ hashOf(value[field]))) | 0;
  }
  return hash;
}

function hashOfText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/**
 * A copy of a state that can be played on, and then be made equal to the original again. That is done in place, so
 * whoever holds the copy or one of its players need not be told, and it is far quicker than a structured clone.
 */
export class StateCopy<State> {
  readonly state: State;
  /** Only these are written over. A step may have put a constant of the game into the copy. */
  readonly #own = new WeakSet<object>();
  /** In one pass: the copy of each original, so that what is shared there is shared here, and the copies in use. */
  readonly #copies = new Map<object, object>();
  readonly #used = new Set<object>();

  constructor(original: State) {
    this.state = {} as State;
    this.reset(original);
  }

  reset(original: State): void {
    const [from, to] = [original as Data, this.state as Data];
    for (const field in from) to[field] = field === UNCHANGING ? from[field] : this.#copy(from[field], to[field]);
    this.#copies.clear();
    this.#used.clear();
  }

  #copy(original: unknown, old: unknown): unknown {
    if (!isObject(original)) return original;
    const known = this.#copies.get(original);
    if (known) return known;
    const copy = this.#isReusable(old, original) ? old : this.#blankLike(original);
    this.#copies.set(original, copy);
    this.#used.add(copy);
    if (ArrayBuffer.isView(original)) {
      (copy as unknown as Uint8Array).set(original as unknown as Uint8Array);
    } else if (Array.isArray(original)) {
      copy.length = original.length;
      for (let index = 0; index < original.length; index++) copy[index] = this.#copy(original[index], copy[index]);
    } else {
      for (const field in copy) if (!(field in original)) delete copy[field];
      for (const field in original) copy[field] = this.#copy(original[field], copy[field]);
    }
    return copy;
  }

  #isReusable(old: unknown, original: Data): old is Data {
    if (!isObject(old) || !this.#own.has(old) || this.#used.has(old)) return false;
    return old.constructor === original.constructor && (!ArrayBuffer.isView(old) || old.length === original.length);
  }

  #blankLike(original: Data): Data {
    const blank = ArrayBuffer.isView(original)
      ? (original as unknown as Uint8Array).slice()
      : Array.isArray(original)
        ? []
        : {};
    this.#own.add(blank);
    return blank as Data;
  }
}

function isObject(value: unknown): value is Data {
  return typeof value === 'object' && value !== null;
}
