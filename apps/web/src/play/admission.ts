import { MAX_SEED } from '@out-of-order/engine';
import { Id, Instant, RulesVersion, Seed } from '@out-of-order/protocol';
import * as z from 'zod/mini';

const UnrankedReason = z.enum(['offline', 'outdated', 'refused', 'expired', 'banned', 'race', 'practice']);
export type UnrankedReason = z.infer<typeof UnrankedReason>;

/** On what terms a run is played. Saves hold one, so fields may only be added, and as optional. */
export const Admission = z.union([
  z.object({
    isRanked: z.literal(true),
    seed: Seed,
    rules: z.optional(RulesVersion),
    ticket: Id,
    token: z.string(),
    expiresAt: Instant,
  }),
  z.object({ isRanked: z.literal(false), seed: Seed, reason: UnrankedReason }),
]);
export type Admission = z.infer<typeof Admission>;

export function chanceSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

export function isRace(admission: Admission | undefined): boolean {
  return admission?.isRanked === false && admission.reason === 'race';
}

export function lapseIfExpired(admission: Admission): Admission {
  const hasExpired = admission.isRanked && Date.parse(admission.expiresAt) <= Date.now();
  return hasExpired ? { isRanked: false, seed: admission.seed, reason: 'expired' } : admission;
}
