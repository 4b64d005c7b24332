import {
  type AnyReplay,
  createReplay,
  createTeamReplay,
  isTeamReplay,
  REPLAY_FORMAT,
  TEAM_REPLAY_FORMAT,
} from '@out-of-order/engine';
import * as z from 'zod/mini';
import { Id, Inputs, RulesVersion, Seed, TeamInputs } from './fields.ts';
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

export const TeamReplayFile = z.extend(z.omit(ReplayFile, { inputs: true }), {
  format: z.literal(TEAM_REPLAY_FORMAT),
  seats: TeamInputs,
});

export const AnyReplayFile = z.union([ReplayFile, TeamReplayFile]);
export type AnyReplayFile = z.infer<typeof AnyReplayFile>;

/** Only a later format is a reason to look for a newer program. */
function explainFormat(format: unknown): string {
  const isNewer = typeof format === 'number' && Number.isInteger(format) && format > TEAM_REPLAY_FORMAT;
  if (isNewer) return `this program reads formats ${REPLAY_FORMAT} and ${TEAM_REPLAY_FORMAT}`;
  if (format === TEAM_REPLAY_FORMAT) return "this is a team's replay, and one player's is wanted";
  return explainText(format) ?? `expected the number ${REPLAY_FORMAT}, or ${TEAM_REPLAY_FORMAT} for a team`;
}

export function replayInFile(file: AnyReplayFile): AnyReplay {
  const header = { ...file, daily: file.daily ?? false };
  return file.format === TEAM_REPLAY_FORMAT ? createTeamReplay(header, file.seats) : createReplay(header, file.inputs);
}

export function printReplay(replay: AnyReplay): string {
  const bare = isTeamReplay(replay) ? createTeamReplay(replay, replay.seats) : createReplay(replay, replay.inputs);
  return `${JSON.stringify(bare)}\n`;
}
