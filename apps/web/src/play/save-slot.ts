import type { GameDescription, Replay, RulesRequest } from '@out-of-order/engine';
import { ReplayFile } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { Admission } from '../online/admission.ts';
import type { SafeStorage } from '../storage/safe-storage.ts';

const StoredRun = z.object({ replay: ReplayFile, admission: Admission });

/** A run in progress is its ticket and its inputs so far. */
export interface SavedRun {
  readonly replay: Replay;
  readonly admission: Admission;
}

/** No daily, level or round takes the place of a game's ordinary save, nor one level of another's. */
export function nameSave(
  game: GameDescription,
  { variant, daily, round }: RulesRequest & { readonly round?: string },
  playerId = '',
): string {
  if (round) return `round.${round}.${playerId}`;
  const isLevel = game.variants.concat(game.levels ?? []).some(({ name, level }) => level && name === variant);
  return [game.id, isLevel && variant, daily && 'daily'].filter(Boolean).join('.');
}

/** One save. Reading never changes it, however damaged it is. */
export class SaveSlot {
  readonly #storage: SafeStorage;
  readonly #name: string;
  #lastSeen: string | null = null;

  constructor(storage: SafeStorage, name: string) {
    this.#storage = storage;
    this.#name = `save.${name}`;
  }

  /** False once another tab has written to it. */
  get isAsLastSeen(): boolean {
    return this.#storage.readText(this.#name) === this.#lastSeen;
  }

  read(): SavedRun | 'empty' | 'damaged' {
    this.#lastSeen = this.#storage.readText(this.#name);
    if (this.#lastSeen === null) return 'empty';
    try {
      const { replay, admission } = StoredRun.parse(JSON.parse(this.#lastSeen));
      return { replay: { ...replay, daily: replay.daily ?? false }, admission };
    } catch {
      return 'damaged';
    }
  }

  write(run: SavedRun): void {
    this.#storage.write(this.#name, run);
    this.#lastSeen = this.#storage.readText(this.#name);
  }

  clear(): void {
    this.#storage.remove(this.#name);
    this.#lastSeen = null;
  }

  setAside(): void {
    this.#storage.setAside(this.#name);
    this.#lastSeen = null;
  }
}
