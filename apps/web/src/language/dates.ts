import { DAY_MS } from '@out-of-order/protocol';
import { clamp } from '../stage/maths.ts';
import { language } from './language.ts';

const dayFormat = new Intl.DateTimeFormat(language, {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

/** In UTC, as the boards are. */
export function formatDay(instant: string): string {
  return dayFormat.format(new Date(instant));
}

/** In the reader's zone. */
export function formatLocalDay(instant: string): string {
  return new Date(instant).toLocaleDateString(language, { dateStyle: 'medium' });
}

/** `h:mm:ss` */
export function formatCountdown(ms: number): string {
  return new Date(clamp(Math.ceil(ms / 1000) * 1000, 0, DAY_MS - 1)).toISOString().slice(11, 19);
}
