import type { RunSetup } from '@out-of-order/engine';
import { issuingTimeOf } from '@out-of-order/protocol';
import type { Bests } from '../storage/bests.ts';
import type { Account } from './account.ts';
import { type Admission, chanceSeed, type UnrankedReason } from './admission.ts';
import { type Api, ApiError, isProblem } from './api.ts';
import type { Outbox } from './outbox.ts';
import type { ServerClock } from './server-clock.ts';
import { reloadIfOutdated } from './updates.ts';

const PATIENCE_MS = 2000;

interface TicketParts {
  readonly api: Api;
  readonly account: Account;
  readonly clock: ServerClock;
  readonly outbox: Outbox;
  readonly bests: Bests;
  /** The path of this client's main script. */
  readonly script: string;
}

/** Requests tickets, and says why a run is unranked when there is none. Neither method rejects. */
export class Tickets {
  readonly #parts: TicketParts;

  constructor(parts: TicketParts) {
    this.#parts = parts;
  }

  /** Asks for a ticket for the newest version. Without one in two seconds, the run is unranked. */
  request({ game, variant, rules, daily, seats }: RunSetup): Promise<Admission> {
    const { api, account, clock, outbox, bests, script } = this.#parts;
    const unranked = (reason: UnrankedReason): Admission => ({
      isRanked: false,
      seed: chanceSeed(),
      reason,
      isStandIn: daily,
    });
    // While a run is unsent, this browser may know of a best that the server does not.
    const isServerCurrent = outbox.isEmpty;
    // An answer that comes after the run has begun must not reload the page under it.
    let isAwaited = true;
    const upgrade = (newer: string | undefined): boolean => isAwaited && reloadIfOutdated(script, newer);

    const ranked = account
      .asPlayer(async (token): Promise<Admission> => {
        const ticket = await api.createTicket({ game, variant, rules: 'current', daily, seats }, token);
        clock.set(issuingTimeOf(ticket));
        // A client that could not reload itself may not have the version that the server plays.
        if (upgrade(ticket.client) || ticket.rules !== rules) return unranked('outdated');
        if (isServerCurrent && isAwaited && ticket.best !== undefined) bests.correct(ticket, ticket.best);
        else if (typeof ticket.best === 'number') bests.write(ticket, true, ticket.best);
        return {
          isRanked: true,
          seed: ticket.seed,
          ticket: ticket.id,
          token,
          expiresAt: ticket.expiresAt,
        };
      })
      .catch((error: unknown) => unranked(reasonFor(error)));
    const patience = new Promise<Admission>((resolve) => setTimeout(() => resolve(unranked('offline')), PATIENCE_MS));
    return Promise.race([ranked, patience]).finally(() => {
      isAwaited = false;
    });
  }

  /** A daily can be practised only on its own seed, which takes a ticket to learn. The ticket is left unused. */
  async requestPractice(setup: RunSetup): Promise<Admission> {
    const admission = setup.daily ? await this.request(setup) : undefined;
    if (admission?.isRanked === false) return admission;
    return { isRanked: false, seed: admission?.seed ?? chanceSeed(), reason: 'practice' };
  }
}

function reasonFor(error: unknown): UnrankedReason {
  if (isProblem(error, 'unauthorized')) return 'stale-key';
  if (isProblem(error, 'banned')) return 'banned';
  return error instanceof ApiError && error.problem ? 'refused' : 'offline';
}
