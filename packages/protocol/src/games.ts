import * as z from 'zod/mini';
import { described, RulesVersion } from './fields.ts';

export const Health = z.object({ status: z.literal('ok') });

export const GameList = z.object({
  games: z.array(
    z.object({
      id: z.string(),
      pace: z.enum(['real-time', 'turn-based']),
      variants: z.array(
        z.object({
          id: z.string(),
          rules: described(RulesVersion, 'The current version.'),
          daily: described(z.boolean(), 'Whether it has a daily challenge.'),
        }),
      ),
    }),
  ),
});
export type GameList = z.infer<typeof GameList>;
