import { type OwnRound, TOURNAMENT_LIMITS } from '@out-of-order/protocol';
import { type Signal, signal } from '@preact/signals';
import type { PlayerMemory } from '../storage/player-memory.ts';
import type { Account } from './account.ts';
import type { Admission } from './admission.ts';
import { type Api, ApiError, isProblem } from './api.ts';

interface Parts {
  readonly api: Pick<Api, 'createTicket'>;
  readonly account: Pick<Account, 'asPlayer'>;
  readonly memory: Pick<PlayerMemory, 'unansweredTries' | 'identity'>;
  readRound(id: string): Promise<OwnRound>;
}

/**
 * A player's tries in one round. A try's number is stored before its ticket is asked for, and forgotten as the try begins.
 * So one whose answer was lost is asked for again, and one that has begun never is, in any tab.
 */
export class Tries {
  readonly round: Signal<OwnRound>;
  /** Whether the round has been deleted, or the player removed from its league. */
  readonly isGone = signal(false);
  readonly #parts: Parts;

  constructor(round: OwnRound, parts: Parts) {
    this.round = signal(round);
    this.#parts = parts;
  }

  /** The number of the try that would be played now. Undefined when none is left. */
  get next(): number | undefined {
    if (this.isGone.value) return undefined;
    const { taken, tries } = this.round.value;
    const unanswered = this.#parts.memory.unansweredTries.value[this.#name];
    if (unanswered && !taken.some((each) => each.try === unanswered && each.score !== null)) return unanswered;
    const numbers = new Set(taken.map((each) => each.try));
    let next = 1;
    while (numbers.has(next)) next++;
    return next <= (tries ?? TOURNAMENT_LIMITS.tries) ? next : undefined;
  }

  /** Whether the next try has a ticket already, which never arrived. */
  get isNextTaken(): boolean {
    return this.round.value.taken.some((each) => each.try === this.next);
  }

  get best(): number | undefined {
    const scores = this.round.value.taken.flatMap(({ score }) => score ?? []);
    return scores.length > 0 ? Math.max(...scores) : undefined;
  }

  async refresh(): Promise<void> {
    try {
      this.round.value = await this.#parts.readRound(this.round.peek().id);
      this.isGone.value = false;
    } catch (error) {
      if (!isProblem(error, 'not-found')) throw error;
      this.isGone.value = true;
    }
  }

  /**
   * Spends a try, and gives its ticket. It gives none if no try is left, if another tab has begun this one, or if it is no
   * longer wanted when the answer comes, in which case it is kept for later.
   */
  async take(isStillWanted: () => boolean): Promise<Admission | undefined> {
    const { api, account, memory } = this.#parts;
    await this.refresh();
    memory.unansweredTries.refresh();
    const number = this.next;
    if (number === undefined) return undefined;
    const { id: round, game, variant } = this.round.peek();
    this.#noteUnanswered(number);
    const admission = await account
      .asPlayer(async (token): Promise<Admission> => {
        const { id, seed, expiresAt } = await api.createTicket({ game, variant, round, try: number }, token);
        return { isRanked: true, seed, ticket: id, token, expiresAt, round };
      })
      .catch((error: unknown) => {
        if (error instanceof ApiError && error.problem?.status === 409) this.#noteUnanswered(undefined);
        throw error;
      });
    if (!isStillWanted()) return undefined;
    const isOurs = memory.unansweredTries.refresh()[this.#name] === number;
    if (isOurs) this.#noteUnanswered(undefined);
    const known = this.round.peek();
    if (!known.taken.some((each) => each.try === number))
      this.round.value = { ...known, taken: [...known.taken, { try: number, score: null }] };
    return isOurs ? admission : undefined;
  }

  get #name(): string {
    return `${this.#parts.memory.identity.value?.id} ${this.round.peek().id}`;
  }

  #noteUnanswered(number: number | undefined): void {
    const { unansweredTries } = this.#parts.memory;
    const { [this.#name]: _, ...others } = unansweredTries.refresh();
    unansweredTries.write(number === undefined ? others : { ...others, [this.#name]: number });
  }
}
