import type { RunSetup } from '@out-of-order/engine';
import type { Period } from '@out-of-order/protocol';
import { addDays, closingTimeOf, dayOf, PERIODS, weekOf } from '@out-of-order/protocol';
import type { RunRow, TicketRow } from '../database/database.ts';

export interface BoardName extends Pick<RunSetup, 'game' | 'variant' | 'rules'> {
  readonly period?: Period;
  /** Any day of the period. */
  readonly day?: string;
  readonly liveOnly?: boolean;
}

/** The name under which a board's entries are stored. Stored data holds these, so the form must not change. */
export function boardKey({ game, variant, rules, period = 'all', day = '', liveOnly = false }: BoardName): string {
  const span = period === 'all' ? 'all' : `${period}/${period === 'week' ? weekOf(day) : day}`;
  return `${game}/${variant}/${rules}/${span}${liveOnly ? '/live' : ''}`;
}

/** The day of a daily board, from its key. */
export function dayOfBoard(key: string): string | undefined {
  return /\/daily\/([\d-]+)$/.exec(key)?.[1];
}

/** Every board that a run counts on. The first is the one that gives its rank. A late daily run has none. */
export function boardsOf(
  ticket: Omit<BoardName, 'day'> & Pick<TicketRow, 'daily' | 'issuedAt'>,
  run: Pick<RunRow, 'live' | 'playedAt'>,
): string[] {
  const day = dayOf(ticket.issuedAt);
  const isInTimeFor = (lastDay: string): boolean => run.playedAt.getTime() <= closingTimeOf(lastDay);
  const counts: Record<Period, boolean> = {
    all: !ticket.daily,
    week: !ticket.daily && isInTimeFor(addDays(weekOf(day), 6)),
    daily: ticket.daily && isInTimeFor(day),
  };
  return PERIODS.filter((period) => counts[period]).flatMap((period) =>
    (run.live ? [false, true] : [false]).map((liveOnly) => boardKey({ ...ticket, period, day, liveOnly })),
  );
}
