import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { ApiProblem } from './problems.ts';

/** Counts each address's wrong codes. One that has tried too many finds nothing for the rest of the minute. */
export class WrongCodes {
  readonly #counts = new LRUCache<string, number>({ max: 10_000, ttl: 60_000, noUpdateTTL: true });
  readonly #mostPerMinute: number;
  readonly #isWrong: (error: unknown) => boolean;

  constructor(mostPerMinute: number, isWrong: (error: unknown) => boolean) {
    this.#mostPerMinute = mostPerMinute;
    this.#isWrong = isWrong;
  }

  /** The count is looked at after the search too, so that of many guesses at once, a right one is refused like the rest. */
  async guard<Found>({ ip }: FastifyRequest, search: () => Promise<Found>): Promise<Found> {
    // One connection may have a whole range of IPv6 addresses.
    const address = normalizeIP(ip);
    this.#expectFew(address);
    const outcome = await search().then(
      (found) => ({ found }),
      (error: unknown) => ({ error }),
    );
    this.#expectFew(address);
    if ('found' in outcome) return outcome.found;
    if (this.#isWrong(outcome.error)) this.#counts.set(address, (this.#counts.get(address) ?? 0) + 1);
    throw outcome.error;
  }

  #expectFew(address: string): void {
    if ((this.#counts.get(address) ?? 0) < this.#mostPerMinute) return;
    const wait = Math.max(1, Math.ceil(this.#counts.getRemainingTTL(address) / 1000));
    throw new ApiProblem('rate-limited', `Too many wrong codes from this address. Try again in ${wait} s.`, wait);
  }
}
