import * as z from 'zod/mini';
import {
  Day,
  described,
  Id,
  Inputs,
  Instant,
  Live,
  Rank,
  RequestedVersion,
  RulesVersion,
  Score,
  Seed,
} from './fields.ts';
import { PersonalBest, ShownPlayer } from './players.ts';

export const TicketRequest = z.object({
  game: Id,
  variant: Id,
  daily: z.optional(z.boolean()),
  rules: z.optional(
    described(RequestedVersion, 'The version to play by, or `current` for the newest. 1 when left out.'),
  ),
});
export type TicketRequest = z.infer<typeof TicketRequest>;

export const Ticket = z.object({
  id: Id,
  game: z.string(),
  variant: z.string(),
  rules: RulesVersion,
  seed: Seed,
  daily: z.boolean(),
  expiresAt: Instant,
  best: z.optional(described(z.nullable(Score), "The player's best so far on the board that this run is for.")),
  client: z.optional(
    described(z.string(), "The path of the current client's script. A page that runs another is out of date."),
  ),
});
export type Ticket = z.infer<typeof Ticket>;

export const Submission = z.object({ ticket: Id, inputs: Inputs, score: Score });
export type Submission = z.infer<typeof Submission>;

export const Receipt = z.object({
  id: Id,
  score: Score,
  rank: described(z.nullable(Rank), "The player's rank after this run. Null when the run is on no board."),
  personalBest: z.boolean(),
  live: Live,
});
export type Receipt = z.infer<typeof Receipt>;

export const RunSummary = z.object({
  id: Id,
  player: ShownPlayer,
  game: z.string(),
  variant: z.string(),
  rules: RulesVersion,
  daily: z.boolean(),
  day: described(Day, 'The day on which the run began.'),
  score: Score,
  steps: z.int(),
  hash: z.string(),
  live: Live,
  playedAt: Instant,
});
export type RunSummary = z.infer<typeof RunSummary>;

export const RunList = z.object({ runs: z.array(RunSummary) });
export type RunList = z.infer<typeof RunList>;

export const PlayerProfile = z.extend(ShownPlayer, { bests: z.array(PersonalBest), recentRuns: z.array(RunSummary) });
export type PlayerProfile = z.infer<typeof PlayerProfile>;
