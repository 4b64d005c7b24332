import { type EarnedStars, totalStars } from '@out-of-order/engine';
import { AnyLook } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { PersistedSignal } from './persisted-signal.ts';
import type { SafeStorage } from './safe-storage.ts';

const StoredStars = z.record(z.string(), z.int().check(z.gte(0), z.lte(3)));

const StoredLook = z.object({
  chosen: z.optional(AnyLook),
  /** What the server had when it was last asked. It lacks an outfit that only this browser's stars have earned. */
  shared: z.optional(AnyLook),
  /** Whether the choice was made here since then. */
  isUnsent: z.optional(z.boolean()),
});

/** The player's way up the tower, as this browser knows it. */
export class Career {
  readonly #earnedHere: PersistedSignal<Record<string, number>>;
  /** What the server last said that ranked runs have earned, on any device. */
  readonly rankedStars: PersistedSignal<Record<string, number>>;
  readonly storedLook: PersistedSignal<z.infer<typeof StoredLook>>;

  constructor(storage: SafeStorage) {
    this.#earnedHere = new PersistedSignal(storage, 'stars', StoredStars, {});
    this.rankedStars = new PersistedSignal(storage, 'ranked-stars', StoredStars, {});
    this.storedLook = new PersistedSignal(storage, 'look', StoredLook, {});
  }

  /** The most of each level, ranked or not. These open levels and outfits. */
  get stars(): EarnedStars {
    const here = this.#earnedHere.value;
    const ranked = Object.entries(this.rankedStars.value);
    return {
      ...here,
      ...Object.fromEntries(ranked.map(([level, stars]) => [level, Math.max(stars, here[level] ?? 0)])),
    };
  }

  get total(): number {
    return totalStars(this.stars);
  }

  /** Undefined until the player has chosen one. */
  get look(): AnyLook | undefined {
    return this.storedLook.value.chosen;
  }

  wear(chosen: AnyLook): void {
    this.storedLook.write({ ...this.storedLook.refresh(), chosen, isUnsent: true });
  }

  /** For a browser that becomes another player. The stars that were earned in it stay. */
  forgetAccount(): void {
    this.rankedStars.forget();
    this.storedLook.forget();
  }

  noteStars(level: string, stars: number): void {
    const known = this.#earnedHere.refresh();
    if (stars > (known[level] ?? 0)) this.#earnedHere.write({ ...known, [level]: stars });
  }
}
