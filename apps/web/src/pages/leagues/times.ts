import { DAY_MS, graceEndOf, phaseOf, type Round } from '@out-of-order/protocol';
import { language } from '../../language/language.ts';
import { leagueWords } from './words.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** From here down, a span counts its seconds. */
const COUNTDOWN_MS = 10 * MINUTE_MS;

const HOUR = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
const hourFormat = new Intl.DateTimeFormat(language, HOUR);
const timeFormat = new Intl.DateTimeFormat(language, { weekday: 'short', day: 'numeric', month: 'short', ...HOUR });

/** In the reader's zone, which it names. */
export function formatTime(instant: string): string {
  return timeFormat.format(new Date(instant));
}

/** Such as "2 h 14 min", or "4:32" when it is short. */
export function formatSpan(ms: number): string {
  const { span } = leagueWords;
  if (ms < COUNTDOWN_MS) return new Date(Math.max(0, ms)).toISOString().slice(15, 19);
  const minutes = Math.floor(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return span.days(Math.floor(hours / 24), hours % 24);
  return hours > 0 ? span.hours(hours, minutes % 60) : span.minutes(minutes);
}

/** What a round is waiting for. */
export function sayWhen(round: Round, now: number): string {
  const says = leagueWords.round;
  switch (phaseOf(round, now)) {
    case 'upcoming':
      return says.opens(formatTime(round.opensAt));
    case 'open': {
      const closing = Date.parse(round.closesAt);
      // Within a day, the span already says which day it is.
      return says.closes(formatSpan(closing - now), (closing - now < DAY_MS ? hourFormat : timeFormat).format(closing));
    }
    case 'closing':
      return says.lastRuns(formatSpan(graceEndOf(round) - now));
    case 'over':
      return says.closed(formatTime(round.closesAt));
  }
}

/** As a `datetime-local` field holds it. */
export function toLocalText(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** On the nights when the clocks change, a local time may be one that is skipped, or one that comes twice. */
export function readLocalText(text: string): { time: number; doubt?: 'missing' | 'skipped' | 'twice' } {
  const time = /^\d{4}-/.test(text) ? new Date(text).getTime() : Number.NaN;
  if (Number.isNaN(time)) return { time, doubt: 'missing' };
  const written = text.slice(0, 16);
  if (toLocalText(time) !== written) return { time, doubt: 'skipped' };
  // Clocks go back by an hour, or on Lord Howe Island by half of one.
  const comesTwice = [HOUR_MS / 2, HOUR_MS].some((later) => toLocalText(time + later) === written);
  return comesTwice ? { time, doubt: 'twice' } : { time };
}
