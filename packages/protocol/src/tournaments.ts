import * as z from 'zod/mini';
import { DAY_MS } from './calendar.ts';
import { described, Id, Instant, Rank, RequestedVersion, RequestId, RulesVersion, Score } from './fields.ts';
import { Name, ShownPlayer } from './players.ts';

export const TOURNAMENT_LIMITS = {
  rounds: 7,
  roundDays: 31,
  daysAhead: 366,
  /** What "any number" comes to. */
  tries: 1000,
  unfinishedPerLeague: 5,
  perLeague: 500,
} as const;

/** A run that began before its round closed may arrive this long after. */
export const ROUND_GRACE_MS = 5 * 60 * 1000;

/** From first place down. The last is for every later place too, so that playing always beats staying away. */
export const PLACE_POINTS = [10, 8, 6, 5, 4, 3, 2, 1] as const;

export function pointsFor(rank: number): number {
  return PLACE_POINTS[Math.min(rank, PLACE_POINTS.length) - 1] ?? 0;
}

const Time = z.iso.datetime({
  offset: true,
  error: 'expected a time with its zone, such as 2030-01-07T09:00:00Z or 2030-01-07T09:00:00+01:00',
});
const Tries = z.nullable(z.literal([1, 3], 'expected 1, 3, or null for any number'));

export const RoundRequest = z.object({
  game: Id,
  variant: Id,
  rules: z.optional(described(RequestedVersion, 'The version to play by. `current` when left out.')),
  opensAt: Time,
  closesAt: Time,
  tries: described(Tries, 'Null for any number.'),
});
export type RoundRequest = z.infer<typeof RoundRequest>;

const ROUND_COUNT = `expected 1 to ${TOURNAMENT_LIMITS.rounds} rounds`;

export const TournamentRequest = z.object({
  name: Name,
  // The length is checked first, so that a long list is refused without a fault for each item.
  rounds: z.pipe(
    z.array(z.unknown()).check(z.minLength(1, ROUND_COUNT), z.maxLength(TOURNAMENT_LIMITS.rounds, ROUND_COUNT)),
    z.array(RoundRequest),
  ),
  requestId: RequestId,
});
export type TournamentRequest = z.infer<typeof TournamentRequest>;

export const Round = z.object({
  id: Id,
  number: described(z.int(), 'Counted from 1.'),
  game: z.string(),
  variant: z.string(),
  rules: RulesVersion,
  opensAt: Instant,
  closesAt: Instant,
  tries: described(z.nullable(z.int()), 'Null for any number.'),
});
export type Round = z.infer<typeof Round>;

export const RoundResult = z.object({ rank: Rank, points: z.int(), score: Score, run: Id });
export type RoundResult = z.infer<typeof RoundResult>;

export const Standing = z.object({
  rank: Rank,
  player: ShownPlayer,
  points: z.int(),
  previousRank: described(z.nullable(Rank), 'Without the latest round that has results. Null if they had none then.'),
  results: described(z.array(z.nullable(RoundResult)), 'By round. Null for one that they have not played.'),
});
export type Standing = z.infer<typeof Standing>;

export const TournamentSummary = z.object({
  id: Id,
  name: z.string(),
  opensAt: Instant,
  endsAt: described(Instant, 'When the grace of its last round ends.'),
  winners: described(z.array(ShownPlayer), 'Empty until it has ended. A tie has several.'),
});
export type TournamentSummary = z.infer<typeof TournamentSummary>;

export const Tournament = z.extend(TournamentSummary, {
  rounds: z.array(Round),
  standings: described(z.array(Standing), 'Everybody who has a result.'),
  triesTaken: z.optional(described(z.record(z.string(), z.int()), "By the token's player, by the round's id.")),
});
export type Tournament = z.infer<typeof Tournament>;

/** A round, as the player who is about to play it needs to know it. */
export const OwnRound = z.extend(Round, {
  league: Id,
  tournament: z.object({ id: Id, name: z.string(), roundCount: z.int() }),
  taken: described(
    z.array(z.object({ try: z.int(), score: described(z.nullable(Score), 'Null while it has no run.') })),
    "The token's player's tries, in order.",
  ),
  now: Instant,
});
export type OwnRound = z.infer<typeof OwnRound>;

/** A round is `closing` during its grace: it gives no tickets, and still takes runs. */
export type RoundPhase = 'upcoming' | 'open' | 'closing' | 'over';

type Moment = string | Date;
const timeOf = (moment: Moment): number => new Date(moment).getTime();

export function graceEndOf({ closesAt }: { readonly closesAt: Moment }): number {
  return timeOf(closesAt) + ROUND_GRACE_MS;
}

export function phaseOf(round: { readonly opensAt: Moment; readonly closesAt: Moment }, now: number): RoundPhase {
  if (now < timeOf(round.opensAt)) return 'upcoming';
  if (now < timeOf(round.closesAt)) return 'open';
  return now < graceEndOf(round) ? 'closing' : 'over';
}

interface Span {
  readonly opensAt: Moment;
  readonly endsAt: Moment;
}

export function hasEnded({ endsAt }: Pick<Span, 'endsAt'>, now: number): boolean {
  return now >= timeOf(endsAt);
}

/** The one to show: the latest to begin of those under way, or else one that ended within a day, the next, or the last. */
export function featuredOf<Listed extends Span>(tournaments: readonly Listed[], now: number): Listed | undefined {
  const byOpening = tournaments.toSorted((a, b) => timeOf(a.opensAt) - timeOf(b.opensAt));
  const running = byOpening.findLast((each) => timeOf(each.opensAt) <= now && !hasEnded(each, now));
  const next = byOpening.find((each) => timeOf(each.opensAt) > now);
  const [last] = tournaments.filter((each) => hasEnded(each, now)).sort((a, b) => timeOf(b.endsAt) - timeOf(a.endsAt));
  return running ?? (last && !hasEnded(last, now - DAY_MS) ? last : (next ?? last));
}
