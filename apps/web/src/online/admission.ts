import { MAX_SEED } from '@out-of-order/engine';
import { dayOfTicket, Id, Instant, isDailyOpen, Seed } from '@out-of-order/protocol';
import * as z from 'zod/mini';

const UnrankedReason = z.enum([
  'offline',
  'outdated',
  'refused',
  'expired',
  'banned',
  'race',
  'takeover',
  'practice',
  // The player's token was refused. Saves hold this name.
  'stale-key',
  'day-over',
  'round-over',
  'bot',
]);
export type UnrankedReason = z.infer<typeof UnrankedReason>;

/** Whether a run is ranked: its ticket if so, and the reason if not. Saves hold one, so fields may only be added, and as optional. */
export const Admission = z.union([
  z.object({
    isRanked: z.literal(true),
    seed: Seed,
    ticket: Id,
    token: z.string(),
    expiresAt: Instant,
    /** For a try in a tournament. */
    round: z.optional(Id),
  }),
  z.object({
    isRanked: z.literal(false),
    seed: Seed,
    reason: UnrankedReason,
    /** A daily was asked for, and its seed could not be had. The run is an ordinary one. */
    isStandIn: z.optional(z.boolean()),
  }),
]);
export type Admission = z.infer<typeof Admission>;

export function chanceSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Makes a run unranked if its ticket, or its daily, has run out at `now` by the server's clock. */
export function lapseIfLate(admission: Admission, isDaily: boolean, now: number): Admission {
  if (!admission.isRanked) return admission;
  const { seed, expiresAt, round } = admission;
  if (Date.parse(expiresAt) <= now) return { isRanked: false, seed, reason: round ? 'round-over' : 'expired' };
  return isDaily && !isDailyOpen(dayOfTicket(admission), now)
    ? { isRanked: false, seed, reason: 'day-over' }
    : admission;
}
