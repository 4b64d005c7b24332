import * as z from 'zod/mini';
import { described, Id, Rank, RulesVersion, Score } from './fields.ts';
import { ShownLook } from './looks.ts';

export const NAME_LENGTH = { least: 2, most: 20 } as const;

export const Name = described(z.string(), `${NAME_LENGTH.least} to ${NAME_LENGTH.most} characters, in any script.`);

export const Player = z.object({
  id: Id,
  name: z.string(),
  bot: z.optional(described(z.literal(true), 'Given for a bot.')),
});
export type Player = z.infer<typeof Player>;

/** As others see them. */
export const ShownPlayer = z.extend(Player, { look: ShownLook });
export type ShownPlayer = z.infer<typeof ShownPlayer>;

/** What an entry or a run has if a team played it. */
export const TEAM_FIELDS = {
  players: z.optional(
    described(
      z.array(z.nullable(ShownPlayer)),
      'A team, by seat. A guest is null, and so is a player who is deleted or banned. `player` is the first who is not.',
    ),
  ),
  hasGuests: z.optional(described(z.boolean(), "Whether the team shared its first player's screen.")),
} as const;

export const NewPlayerRequest = z.object({
  name: z.optional(Name),
  bot: z.optional(described(z.boolean(), "A bot's runs are on the bots' boards, and on no others.")),
});
export type NewPlayerRequest = z.infer<typeof NewPlayerRequest>;

export const RenameRequest = z.object({ name: Name });

export const NewPlayer = z.extend(Player, {
  token: described(z.string(), 'Shown once. The server keeps only its hash.'),
});
export type NewPlayer = z.infer<typeof NewPlayer>;

export const SEARCH_LIMITS = { typed: 100, found: 10 } as const;

export const PlayerQuery = z.object({
  name: described(
    z.string().check(z.minLength(1), z.maxLength(SEARCH_LIMITS.typed)),
    'The beginning of a name. Case, accents, spaces and punctuation make no difference.',
  ),
});

export const PlayerList = z.object({ players: z.array(ShownPlayer) });
export type PlayerList = z.infer<typeof PlayerList>;

/** What a search compares of a name. It is stored, so a change to it needs a migration. */
export function searchFormOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}|[^\p{L}\p{M}\p{N}\p{So}]/gu, '');
}

export const TOKEN_BYTES = 32;

export const ReplaceTokenRequest = z.object({
  newToken: z.optional(
    described(
      z.string().check(z.regex(/^[\w-]{43}$/, `expected ${TOKEN_BYTES} random bytes in base64url, without padding`)),
      'Make it and store it before you ask, and a lost answer loses nothing. Without it, the server makes one.',
    ),
  ),
});

export const PersonalBest = z.object({
  game: z.string(),
  variant: z.string(),
  rules: RulesVersion,
  score: Score,
  rank: Rank,
  run: Id,
});
export type PersonalBest = z.infer<typeof PersonalBest>;

/** The blocks that Unicode keeps for scripts written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function isRightToLeft(name: string): boolean {
  return RIGHT_TO_LEFT.test(name);
}

/** For a name in plain text, where there is no `<bdi>`. One written from right to left would pull in what follows it. */
export function isolateName(name: string): string {
  return isRightToLeft(name) ? `\u2068${name}\u2069` : name;
}

/** Several names in plain text. A nameless seat is left out. */
export function listNames(players: readonly ({ readonly name: string } | null)[]): string {
  return players.flatMap((player) => (player ? isolateName(player.name) : [])).join(', ');
}
