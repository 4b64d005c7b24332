import { createReplay, REPLAY_FORMAT, type Replay } from '@out-of-order/engine';
import * as z from 'zod/mini';
import { Id, Inputs, RulesVersion, Seed } from './fields.ts';
import { explainText } from './quoted-numbers.ts';

export const ReplayFile = z.object({
  format: z.literal(REPLAY_FORMAT, { error: ({ input }) => explainFormat(input) }),
  game: Id,
  variant: Id,
  rules: RulesVersion,
  seed: Seed,
  daily: z.optional(z.boolean()),
  inputs: Inputs,
});

/** Only a later format is a reason to look for a newer program. */
function explainFormat(format: unknown): string {
  const isNewer = typeof format === 'number' && Number.isInteger(format) && format > REPLAY_FORMAT;
  if (isNewer) return `this program reads format ${REPLAY_FORMAT}`;
  return explainText(format) ?? `expected the number ${REPLAY_FORMAT}`;
}

export function printReplay(replay: Replay): string {
  return `${JSON.stringify(createReplay(replay, replay.inputs))}\n`;
}
