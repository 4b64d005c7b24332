import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { ORDINARY_BYTES } from '../verification/work.ts';
import { ApiProblem } from './problems.ts';

/** A legal run of this size takes several minutes to play. */
const BYTES_PER_SECOND = 256 * 1024;
const LONGEST_WAIT_MS = 5000;
const REMEMBERED_PLAYERS = 10_000;

/** Spaces out each player's large bodies. Receiving one takes the main thread's time, so it waits unread for its turn. */
export class UploadPace {
  readonly #freeAt = new LRUCache<string, number>({ max: REMEMBERED_PLAYERS });
  readonly #longestWaitMs: number;

  constructor(longestWaitMs = LONGEST_WAIT_MS) {
    this.#longestWaitMs = longestWaitMs;
  }

  async awaitTurn(playerId: string, bytes: number): Promise<void> {
    if (bytes <= ORDINARY_BYTES) return;
    const now = performance.now();
    const waitMs = Math.max(0, (this.#freeAt.get(playerId) ?? 0) - now);
    if (waitMs > this.#longestWaitMs) {
      // The refusal waits too, or the client would send the body again at once.
      await setTimeout(this.#longestWaitMs);
      throw new ApiProblem(
        'busy',
        'You are sending long runs faster than 256 KiB a second. Send this one again shortly.',
        2,
      );
    }
    this.#freeAt.set(playerId, now + waitMs + (1000 * bytes) / BYTES_PER_SECOND);
    if (waitMs > 0) await setTimeout(waitMs);
  }
}
