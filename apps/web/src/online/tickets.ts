import type { RunSetup } from '@out-of-order/engine';
import { issuingTimeOf } from '@out-of-order/protocol';
import { correctBest, writeBest } from '../storage/bests.ts';
import { outbox } from '../ui/runtime.ts';
import { asPlayer } from './account.ts';
import type { Admission, UnrankedReason } from './admission.ts';
import { chanceSeed } from './admission.ts';
import { ApiError, api, isProblem } from './api.ts';
import { noteServerTime } from './server-clock.ts';
import { reloadForClient } from './upgrade.ts';

const PATIENCE_MS = 2000;

/** Asks for a ticket. Without one in two seconds, the run is unranked. */
export function requestTicket({ game, variant, rules, daily }: RunSetup): Promise<Admission> {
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
  const upgrade = (script: string | undefined): boolean => isAwaited && reloadForClient(script);

  const ranked = asPlayer(async (token): Promise<Admission> => {
    const ticket = await api.createTicket({ game, variant, rules, daily }, token);
    noteServerTime(issuingTimeOf(ticket));
    if (upgrade(ticket.client)) return unranked('outdated');
    if (isServerCurrent && isAwaited && ticket.best !== undefined) correctBest(ticket, ticket.best);
    else if (typeof ticket.best === 'number') writeBest(ticket, true, ticket.best);
    return {
      isRanked: true,
      seed: ticket.seed,
      rules: ticket.rules,
      ticket: ticket.id,
      token,
      expiresAt: ticket.expiresAt,
    };
  }).catch((error: unknown) => {
    if (isProblem(error, 'stale-client')) upgrade(`newer than ${game} ${variant} ${rules}`);
    return unranked(reasonFor(error));
  });
  const patience = new Promise<Admission>((resolve) => setTimeout(() => resolve(unranked('offline')), PATIENCE_MS));
  return Promise.race([ranked, patience]).finally(() => {
    isAwaited = false;
  });
}

/** A daily can be practised only on its own seed, which takes a ticket to learn. The ticket is left unused. */
export async function requestPractice(setup: RunSetup): Promise<Admission> {
  const admission = setup.daily ? await requestTicket(setup) : undefined;
  if (admission?.isRanked === false) return admission;
  return { isRanked: false, seed: admission?.seed ?? chanceSeed(), reason: 'practice' };
}

function reasonFor(error: unknown): UnrankedReason {
  if (isProblem(error, 'stale-client')) return 'outdated';
  if (isProblem(error, 'unauthorized')) return 'stale-key';
  if (isProblem(error, 'banned')) return 'banned';
  return error instanceof ApiError && error.problem ? 'refused' : 'offline';
}
