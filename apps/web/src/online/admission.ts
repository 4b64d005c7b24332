import { MAX_SEED, type RunSetup } from '@out-of-order/engine';
import { asPlayer } from './account.ts';
import { ApiError, api, isProblem } from './api.ts';

export type UnrankedReason = 'offline' | 'outdated' | 'refused';

/** On what terms a run starts. */
export type Admission =
  | { readonly isRanked: true; readonly seed: number; readonly ticket: string; readonly token: string }
  | { readonly isRanked: false; readonly seed: number; readonly reason: UnrankedReason };

const PATIENCE_MS = 2000;

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Asks for a ticket. Without one in two seconds, the run is unranked. */
export function admit({ game, variant, rules }: RunSetup): Promise<Admission> {
  const unranked = (reason: UnrankedReason): Admission => ({ isRanked: false, seed: randomSeed(), reason });
  const ranked = asPlayer(async ({ token }): Promise<Admission> => {
    const { id, seed } = await api.createTicket({ game, variant, rules }, token);
    return { isRanked: true, seed, ticket: id, token };
  });
  const patience = new Promise<Admission>((resolve) => setTimeout(() => resolve(unranked('offline')), PATIENCE_MS));
  return Promise.race([ranked.catch((error: unknown) => unranked(reasonFor(error))), patience]);
}

function reasonFor(error: unknown): UnrankedReason {
  if (isProblem(error, 'stale-client')) return 'outdated';
  return error instanceof ApiError && error.problem ? 'refused' : 'offline';
}
