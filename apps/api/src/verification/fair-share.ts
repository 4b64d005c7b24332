import { LRUCache } from 'lru-cache';
import { VerifierError } from './work.ts';

/** A player who sends more than one ordinary run in this time is queued behind those who send less. */
const MS_PER_RUN = 1000;
const REMEMBERED_PLAYERS = 10_000;

interface Booking {
  readonly turn: number;
  readonly weight: number;
}

/**
 * Fair queuing by a virtual clock. A job's turn is the time at which it would finish if its player were served at a fixed
 * rate. So short runs go before long ones, and whoever has sent much goes behind everybody else.
 */
export class FairShare {
  readonly #lastTurns = new LRUCache<string, number>({ max: REMEMBERED_PLAYERS });
  readonly #booked = new Set<Booking>();
  readonly #mostAhead: number;

  constructor(mostAhead: number) {
    this.#mostAhead = mostAhead;
  }

  get load(): number {
    return this.#loadUpTo(Infinity);
  }

  /** Refuses a job when too much work is queued ahead of it. A refused job does not delay the player's next one. */
  async book<Result>(playerId: string, weight: number, work: (turn: number) => Promise<Result>): Promise<Result> {
    const turn = Math.max(performance.now(), this.#lastTurns.get(playerId) ?? 0) + weight * MS_PER_RUN;
    if (this.#loadUpTo(turn) >= this.#mostAhead)
      throw new VerifierError('overloaded', 'Many runs are waiting to be checked. Send this one again shortly.', {
        retryAfterSeconds: 2,
      });
    const booking = { turn, weight };
    this.#lastTurns.set(playerId, turn);
    this.#booked.add(booking);
    try {
      return await work(turn);
    } finally {
      this.#booked.delete(booking);
    }
  }

  #loadUpTo(latest: number): number {
    let load = 0;
    for (const { turn, weight } of this.#booked) if (turn <= latest) load += weight;
    return load;
  }
}
