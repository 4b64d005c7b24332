import * as z from 'zod/mini';
import { Day, described, Id, Instant, RequestedVersionText, RulesVersion, Score } from './fields.ts';

export const DailyQuery = z.object({
  rules: z.optional(
    described(RequestedVersionText, "A version, or `current` for each variant's newest. 1 when left out."),
  ),
});
export type DailyQuery = z.infer<typeof DailyQuery>;

export const DailyChallenge = z.object({
  game: z.string(),
  variant: z.string(),
  rules: z.optional(described(RulesVersion, 'Each version has its own challenge and board.')),
  best: described(z.nullable(z.object({ run: Id, score: Score })), "The token's player's best today."),
});
export type DailyChallenge = z.infer<typeof DailyChallenge>;

export const Today = z.object({
  date: Day,
  now: described(Instant, "The server's time, for a countdown that does not trust the device's."),
  endsAt: Instant,
  streak: described(
    z.int(),
    "Days in a row, up to today or yesterday, on which the token's player was on a daily board.",
  ),
  challenges: z.array(DailyChallenge),
});
export type Today = z.infer<typeof Today>;
