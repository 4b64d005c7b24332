import type { RunSetup } from '@out-of-order/engine';
import type { Admission, UnrankedReason } from '../play/admission.ts';
import { chanceSeed } from '../play/admission.ts';
import { asPlayer } from './account.ts';
import { ApiError, api, isProblem } from './api.ts';

const PATIENCE_MS = 2000;

/** Asks for a ticket. Without one in two seconds, the run is unranked. */
export function admit({ game, variant, rules }: RunSetup): Promise<Admission> {
  const unranked = (reason: UnrankedReason): Admission => ({ isRanked: false, seed: chanceSeed(), reason });
  const ranked = asPlayer(async ({ token }): Promise<Admission> => {
    const { id, seed, expiresAt } = await api.createTicket({ game, variant, rules }, token);
    return { isRanked: true, seed, ticket: id, token, expiresAt };
  });
  const patience = new Promise<Admission>((resolve) => setTimeout(() => resolve(unranked('offline')), PATIENCE_MS));
  return Promise.race([ranked.catch((error: unknown) => unranked(reasonFor(error))), patience]);
}

function reasonFor(error: unknown): UnrankedReason {
  if (isProblem(error, 'stale-client')) return 'outdated';
  return error instanceof ApiError && error.problem ? 'refused' : 'offline';
}
