import * as z from 'zod/mini';
import { described, Id, Instant, RequestId } from './fields.ts';
import { Name, ShownPlayer } from './players.ts';
import { Tournament, TournamentSummary } from './tournaments.ts';

export const LEAGUE_LIMITS = { members: 500, perPlayer: 20, wrongCodesPerMinute: 30 } as const;

/** With no vowel among them, they spell no word. Eight of them make 25 billion codes. */
export const LEAGUE_CODE = { letters: 'BCDFGHJKLMNPQRSTVWXZ', length: 8 } as const;

/** A league's code as it is written, such as WDJB-MJHT, from what a person typed or pasted: the link will do. */
export function readLeagueCode(typed: string): string | undefined {
  const bare = typed
    .normalize('NFKC')
    .replace(/^.*\/join\/|[/?#].*$/gis, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  const half = LEAGUE_CODE.length / 2;
  return new RegExp(`^[A-Z]{${LEAGUE_CODE.length}}$`).test(bare)
    ? `${bare.slice(0, half)}-${bare.slice(half)}`
    : undefined;
}

/** Enough for a whole link. */
export const LONGEST_TYPED_CODE = 200;
export const TypedCode = described(
  z.string().check(z.maxLength(LONGEST_TYPED_CODE)),
  'In any letter case, with or without its dash.',
);

export const LeagueRequest = z.object({ name: Name, requestId: RequestId });
export type LeagueRequest = z.infer<typeof LeagueRequest>;

export const JoinRequest = z.object({ code: TypedCode });

export const LeagueChange = z.object({
  name: z.optional(Name),
  owner: z.optional(described(Id, 'The member to hand it over to.')),
  tvShowsCode: z.optional(z.boolean()),
});
export type LeagueChange = z.infer<typeof LeagueChange>;

export const NamedLeague = z.object({ id: Id, name: z.string() });
export type NamedLeague = z.infer<typeof NamedLeague>;

export const NewLeague = z.extend(NamedLeague, { code: z.string() });
export type NewLeague = z.infer<typeof NewLeague>;

export const Invitation = z.object({
  name: z.string(),
  memberCount: z.int(),
  id: z.optional(described(Id, "Given if the token's player is a member already.")),
});
export type Invitation = z.infer<typeof Invitation>;

export const LeagueList = z.object({
  leagues: z.array(
    z.extend(NamedLeague, {
      memberCount: z.int(),
      running: described(z.nullable(z.string()), 'The name of a tournament that is under way.'),
    }),
  ),
});
export type LeagueList = z.infer<typeof LeagueList>;

export const Member = z.extend(ShownPlayer, {
  joinedAt: Instant,
  trophies: described(z.int(), "How many of the league's tournaments they have won."),
});
export type Member = z.infer<typeof Member>;

export const League = z.extend(NewLeague, {
  owner: Id,
  tvKey: described(z.string(), 'The TV page is /tv/{tvKey}.'),
  tvShowsCode: z.boolean(),
  members: described(z.array(Member), 'The oldest first.'),
  tournaments: described(z.array(TournamentSummary), 'The latest to open first.'),
  now: Instant,
});
export type League = z.infer<typeof League>;

export const TvView = z.object({
  name: z.string(),
  code: described(z.nullable(z.string()), 'Null unless the owner has chosen to show it.'),
  members: described(z.array(Member), 'The oldest first.'),
  tournament: described(z.nullable(Tournament), 'The one that is under way, has just ended, or comes next.'),
  now: Instant,
  client: z.optional(described(z.string(), "The path of the current client's script.")),
});
export type TvView = z.infer<typeof TvView>;
