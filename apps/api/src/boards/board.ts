import { addDays, closingTimeOf, dayOf, PERIODS, type Period, weekOf } from '@out-of-order/protocol';
import type { BoardRow, RunRow, TicketRow } from '../database/database.ts';
import { DomainError } from '../lib/errors.ts';

export class BoardError extends DomainError<'not-found' | 'invalid-cursor'> {}

/** What tells one board from another. A board gets its row, and so its id, with its first entry. */
export type Board = Readonly<Omit<BoardRow, 'id'>>;

/** What the runs on a board must have in common to be compared. */
export type Category = Pick<TicketRow, 'game' | 'variant' | 'rules' | 'seats'>;

/** `day` is any day of the period. */
export function boardFor(
  { game, variant, rules, seats }: Category,
  period: Period,
  day: string,
  { liveOnly = false, bots = false }: Partial<Pick<Board, 'liveOnly' | 'bots'>> = {},
): Board {
  const firstDay = period === 'all' ? '' : period === 'week' ? weekOf(day) : day;
  return { roundId: '', game, variant, version: rules, seats, period, firstDay, liveOnly, bots };
}

/** Holds each player's best try in a tournament's round. Only the tournament's standings show it. */
export function boardOfRound(category: Category, roundId: string): Board {
  return { ...boardFor(category, 'all', ''), period: 'round', roundId };
}

/** Every board that a run counts on. The first is the one that gives its rank. A late daily run has none, nor a bot's try. */
export function boardsOf(
  ticket: Category & Pick<TicketRow, 'daily' | 'issuedAt' | 'roundId'>,
  run: Pick<RunRow, 'live' | 'playedAt' | 'byBot'>,
): Board[] {
  if (ticket.roundId) return run.byBot ? [] : [boardOfRound(ticket, ticket.roundId)];
  const day = dayOf(ticket.issuedAt);
  const isInTimeFor = (lastDay: string): boolean => run.playedAt.getTime() <= closingTimeOf(lastDay);
  const counts: Record<Period, boolean> = {
    all: !ticket.daily,
    week: !ticket.daily && isInTimeFor(addDays(weekOf(day), 6)),
    daily: ticket.daily && isInTimeFor(day),
  };
  return PERIODS.filter((period) => counts[period]).flatMap((period) =>
    (run.live ? [false, true] : [false]).map((liveOnly) =>
      boardFor(ticket, period, day, { liveOnly, bots: run.byBot }),
    ),
  );
}

/** The same text for the same board, to find it in a `Map`. It is never stored or parsed. */
export function identityOf({
  roundId,
  game,
  variant,
  version,
  seats,
  period,
  firstDay,
  liveOnly,
  bots,
}: Board): string {
  return `${roundId} ${game} ${variant} ${version} ${seats} ${period} ${firstDay} ${liveOnly} ${bots}`;
}

/** Whose entry a run would be: its room's team's, or else its player's. */
export function entrantOf({ playerId, teamId }: Pick<RunRow, 'playerId' | 'teamId'>): string {
  return teamId ?? playerId ?? '';
}
