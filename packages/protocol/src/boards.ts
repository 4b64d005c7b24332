import { MOST_SEATS } from '@out-of-order/engine';
import * as z from 'zod/mini';
import { Day, described, Id, Instant, Live, Rank, RequestedVersionText, Score, wholeNumberText } from './fields.ts';
import { ShownPlayer, TEAM_FIELDS } from './players.ts';

export const PAGE_SIZE = { usual: 25, most: 100 } as const;

export const PERIODS = ['all', 'week', 'daily'] as const;
export type Period = (typeof PERIODS)[number];

export const BoardQuery = z.object({
  period: z.optional(z.enum(PERIODS)),
  date: z.optional(described(Day, 'The day of a daily board, or any day of a week. Today when left out.')),
  rules: z.optional(described(RequestedVersionText, 'A version, or `current` for the newest. 1 when left out.')),
  seats: z.optional(described(wholeNumberText(MOST_SEATS), 'The size of team. 1 when left out.')),
  live: z.optional(described(z.enum(['true', 'false']), "Ranks each player's best live run.")),
  bots: z.optional(described(z.enum(['true', 'false']), 'Ranks the bots, in place of the people.')),
  limit: z.optional(wholeNumberText(PAGE_SIZE.most)),
  cursor: z.optional(described(Id, 'The `next` of the page before.')),
  before: z.optional(described(Id, 'The `previous` of the page after.')),
  around: z.optional(
    described(Id, 'Centres the page on this player, or on their best team. Gives the top if they have no entry.'),
  ),
  ahead: z.optional(described(z.enum(['true', 'false']), 'With `around`, also gives the entry to catch next.')),
  league: z.optional(described(Id, "Ranks this league's members among themselves. It needs a member's token.")),
});
export type BoardQuery = z.infer<typeof BoardQuery>;

export const BoardEntry = z.object({
  rank: Rank,
  player: ShownPlayer,
  ...TEAM_FIELDS,
  score: Score,
  run: Id,
  live: Live,
  playedAt: Instant,
});
export type BoardEntry = z.infer<typeof BoardEntry>;

export const BoardPage = z.object({
  entries: z.array(BoardEntry),
  total: z.int(),
  next: z.nullable(z.string()),
  previous: z.optional(described(z.string(), 'Given when there are rows above this page. Pass it as `before`.')),
  ahead: z.optional(
    described(BoardEntry, 'If asked for: the nearest entry with a higher score than that of `around`.'),
  ),
  emptyBecause: z.optional(described(z.string(), 'Given when no run can be on this board. It says why, for people.')),
});
export type BoardPage = z.infer<typeof BoardPage>;
