import type { RunSetup } from '@out-of-order/engine';
import type { Admission, UnrankedReason } from '../play/admission.ts';
import { chanceSeed } from '../play/admission.ts';
import { asPlayer } from './account.ts';
import { ApiError, api, isProblem } from './api.ts';
import { reloadForClient } from './upgrade.ts';

const PATIENCE_MS = 2000;

/** Asks for a ticket. Without one in two seconds, the run is unranked. */
export function admit({ game, variant, rules, daily }: RunSetup): Promise<Admission> {
  const unranked = (reason: UnrankedReason): Admission => ({ isRanked: false, seed: chanceSeed(), reason });
  // An answer that comes after the run has begun must not reload the page under it.
  let isAwaited = true;
  const upgrade = (script: string | undefined): boolean => isAwaited && reloadForClient(script);

  const ranked = asPlayer(async ({ token }): Promise<Admission> => {
    const ticket = await api.createTicket({ game, variant, rules, daily }, token);
    if (upgrade(ticket.client)) return unranked('outdated');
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
export async function admitToPractice(setup: RunSetup): Promise<Admission> {
  return { isRanked: false, seed: setup.daily ? (await admit(setup)).seed : chanceSeed(), reason: 'practice' };
}

function reasonFor(error: unknown): UnrankedReason {
  if (isProblem(error, 'stale-client')) return 'outdated';
  if (isProblem(error, 'banned')) return 'banned';
  return error instanceof ApiError && error.problem ? 'refused' : 'offline';
}
