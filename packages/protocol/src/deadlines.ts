import { addDays, DAY_MS, dayOf, startOf } from './calendar.ts';

export const TICKET_LIFETIME_MS = 30 * DAY_MS;

/** A run that began in a day or a week may arrive this long after it. */
const GRACE_MS = 60 * 60 * 1000;

/** When a day's board takes its last run, and its replays become public. */
export function closingTimeOf(day: string): number {
  return startOf(addDays(day, 1)) + GRACE_MS;
}

type Expiring = { readonly expiresAt: string };

export function issuingTimeOf({ expiresAt }: Expiring): number {
  return Date.parse(expiresAt) - TICKET_LIFETIME_MS;
}

/** The day on which a ticket was issued, and so the day that its run belongs to. */
export function dayOfTicket(ticket: Expiring): string {
  return dayOf(issuingTimeOf(ticket));
}

/** While it is, the daily takes runs, and only their players may watch them. */
export function isDailyOpen(day: string, now: number): boolean {
  return now <= closingTimeOf(day);
}
