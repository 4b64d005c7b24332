// Days and ISO weeks are in UTC, and are named by a date such as 2030-01-07.

export const DAY_MS = 24 * 60 * 60 * 1000;

export function dayOf(instant: Date | number): string {
  return new Date(instant).toISOString().slice(0, 10);
}

export function startOf(day: string): number {
  return Date.parse(day);
}

export function addDays(day: string, days: number): string {
  return dayOf(startOf(day) + days * DAY_MS);
}

/** A week is named by its Monday. */
export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}
