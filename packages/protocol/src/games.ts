import * as z from 'zod/mini';
import { described, RulesVersion, Score } from './fields.ts';

export const Health = z.object({ status: z.literal('ok') });

/** `mode` and `scoreKind` are any string, so that a client can still read the list of a newer server. */
const ListedVariant = z.object({
  id: z.string(),
  rules: described(RulesVersion, 'The version that a request gets when it names none, which is always 1.'),
  newestRules: described(RulesVersion, 'The version that `current` means. Every one from 1 up to it can be played.'),
  daily: described(z.boolean(), 'Whether it has a daily challenge.'),
  mode: described(z.string(), 'The family of rules that it belongs to, such as `classic` or `overtime`.'),
  seats: described(z.int(), 'How many players a run has.'),
  mostSeats: z.optional(described(z.int(), 'Given if teams can play it: they are of two, up to this many.')),
  scoreKind: described(z.string(), 'What its score counts: `time`, `points` or `progress`.'),
  medals: described(
    z.record(z.string(), z.object({ bronze: Score, silver: Score, gold: Score })),
    'The least score for each medal, by version. A version that is missing has no medals.',
  ),
});

export const GameList = z.object({
  games: z.array(
    z.object({ id: z.string(), pace: z.enum(['real-time', 'turn-based']), variants: z.array(ListedVariant) }),
  ),
});
export type GameList = z.infer<typeof GameList>;
