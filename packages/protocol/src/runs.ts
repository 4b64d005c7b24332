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
  Seats,
  Seed,
  TeamInputs,
} from './fields.ts';
import { PersonalBest, ShownPlayer, TEAM_FIELDS } from './players.ts';

export const TicketRequest = z.object({
  game: Id,
  variant: Id,
  daily: z.optional(z.boolean()),
  rules: z.optional(
    described(RequestedVersion, 'The version to play by, or `current` for the newest. 1 when left out.'),
  ),
  seats: z.optional(described(Seats, 'For you and your guests on one screen. 1 when left out.')),
  round: z.optional(described(Id, "For a try in a tournament. The round's rules and seed are used.")),
  try: z.optional(described(Rank, 'With `round`. Counted from 1. The same try always gives the same ticket.')),
});
export type TicketRequest = z.infer<typeof TicketRequest>;

export const Ticket = z.object({
  id: Id,
  game: z.string(),
  variant: z.string(),
  rules: RulesVersion,
  seats: z.optional(described(Seats, 'Given for a team.')),
  seed: Seed,
  daily: z.boolean(),
  expiresAt: Instant,
  round: z.optional(Id),
  try: z.optional(z.int()),
  best: z.optional(described(z.nullable(Score), "The player's best so far on the board that this run is for.")),
  client: z.optional(
    described(z.string(), "The path of the current client's script. A page that runs another is out of date."),
  ),
});
export type Ticket = z.infer<typeof Ticket>;

export const Submission = z.object({ ticket: Id, inputs: Inputs, score: Score });
export type Submission = z.infer<typeof Submission>;

export const TeamSubmission = z.object({ ticket: Id, seats: TeamInputs, score: Score });

export const AnySubmission = z.union([Submission, TeamSubmission]);
export type AnySubmission = z.infer<typeof AnySubmission>;

export const Receipt = z.object({
  id: Id,
  score: Score,
  rank: described(z.nullable(Rank), "The player's rank after this run. Null when the run is on no board."),
  round: z.optional(
    described(Id, 'Given for a try in a tournament. `rank` and `personalBest` are then of that round.'),
  ),
  bots: z.optional(described(z.literal(true), "Given when the run is on the bots' boards.")),
  personalBest: z.boolean(),
  live: Live,
});
export type Receipt = z.infer<typeof Receipt>;

export const RunSummary = z.object({
  id: Id,
  player: ShownPlayer,
  ...TEAM_FIELDS,
  game: z.string(),
  variant: z.string(),
  rules: RulesVersion,
  daily: z.boolean(),
  round: z.optional(described(Id, 'Given for a try in a tournament, which only its league can see.')),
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

export const PlayerProfile = z.extend(ShownPlayer, {
  bests: z.array(PersonalBest),
  recentRuns: z.array(RunSummary),
  teamRuns: z.optional(
    described(z.array(RunSummary), 'The latest that they played in a team. The other lists have none.'),
  ),
});
export type PlayerProfile = z.infer<typeof PlayerProfile>;
