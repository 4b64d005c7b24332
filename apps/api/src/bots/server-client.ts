// The few routes that a bot needs. Each is safe to ask again: an unused ticket costs nothing, and a run is stored once.
import { Player, Problem, Receipt, type Submission, Ticket, type TicketRequest } from '@out-of-order/protocol';
import type * as z from 'zod/mini';
import { messageOf, OperatorError } from '../lib/errors.ts';
import { plainLine } from '../lib/plain-line.ts';
import type { Surroundings } from './surroundings.ts';

/** Before a run, the likeliest cause is a wrong address. After one, the waits add up to a server's restart. */
const TRIES = { beforeRun: 3, afterRun: 9 };
const FIRST_WAIT_MS = 250;
const ANSWER_WITHIN_MS = 30_000;

/** Why a request came to nothing. */
interface Failure {
  readonly cause: string;
  readonly mayPass: boolean;
  readonly retryAfterMs?: number;
}

export class ServerClient {
  readonly origin: string;
  readonly #key: string;
  readonly #surroundings: Surroundings;

  constructor(origin: string, key: string, surroundings: Surroundings) {
    this.origin = origin;
    this.#key = key;
    this.#surroundings = surroundings;
  }

  whoAmI(): Promise<Player> {
    return this.#ask('/api/players/me', undefined, Player, TRIES.beforeRun);
  }

  takeTicket(request: TicketRequest): Promise<Ticket> {
    return this.#ask('/api/tickets', request, Ticket, TRIES.beforeRun);
  }

  submit({ ticket, inputs, score }: Submission): Promise<Receipt> {
    return this.#ask('/api/runs', { ticket, inputs, score }, Receipt, TRIES.afterRun);
  }

  async #ask<Answer>(path: string, body: unknown, schema: z.ZodMiniType<Answer>, tries: number): Promise<Answer> {
    const { signal, tell, wait } = this.#surroundings;
    for (let tried = 1; ; tried++) {
      const result = await this.#askOnce(path, body, schema);
      if ('answer' in result) return result.answer;
      signal.throwIfAborted();
      if (!result.mayPass || tried === tries) throw new OperatorError(result.cause);
      const waitMs = result.retryAfterMs ?? FIRST_WAIT_MS * 2 ** (tried - 1);
      tell(`${result.cause} Trying again in ${waitMs / 1000} s.`);
      await wait(waitMs);
    }
  }

  async #askOnce<Answer>(
    path: string,
    body: unknown,
    schema: z.ZodMiniType<Answer>,
  ): Promise<{ answer: Answer } | Failure> {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(new Error('it took too long')), ANSWER_WITHIN_MS);
    try {
      const response = await fetch(this.origin + path, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${this.#key}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        // A redirect would drop the key or the body, and end in a refusal that misleads.
        redirect: 'manual',
        signal: AbortSignal.any([this.#surroundings.signal, request.signal]),
      });
      const text = await response.text();
      const json: unknown = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
      const answer = response.ok ? schema.safeParse(json).data : undefined;
      return answer ? { answer } : this.#failureOf(response, Problem.safeParse(json).data);
    } catch (error) {
      const reason = messageOf((error instanceof Error && error.cause) || error) || 'it cannot be reached';
      return { cause: `No answer came from ${this.origin}: ${reason}.`, mayPass: true };
    } finally {
      clearTimeout(timer);
    }
  }

  #failureOf({ status, headers }: Response, problem: Problem | undefined): Failure {
    const mayPass = status === 429 || status >= 500 || problem?.code === 'too-early';
    const seconds = Number(headers.get('retry-after'));
    const failure = (cause: string): Failure => ({
      cause: plainLine(cause),
      mayPass,
      ...(seconds > 0 && { retryAfterMs: seconds * 1000 }),
    });
    if (problem?.code === 'unauthorized') return failure(`${this.origin} does not know the key in OUT_OF_ORDER_KEY.`);
    if (problem) return failure(`The server answered ${status} ${problem.code}. ${problem.detail}`);
    if (headers.has('location'))
      return failure(`${this.origin} redirects to ${headers.get('location')}. Give that server's address.`);
    return failure(`${this.origin} answered ${status}${mayPass ? '' : ', and not as an Out of Order server does'}.`);
  }
}
