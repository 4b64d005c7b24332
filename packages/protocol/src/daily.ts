import * as z from 'zod/mini';
import { Day, described, Id, Instant, Score } from './fields.ts';

export const DailyChallenge = z.object({
  game: z.string(),
  variant: z.string(),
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
