import type { RoundRequest } from '@out-of-order/protocol';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { variantIn } from '../../play/variant.ts';
import { cycle } from '../../stage/maths.ts';
import { HOUR_MS } from './times.ts';

const FULL_DAY_ROUND_MS = 2.5 * HOUR_MS;
const WORKING_DAYS = 5;
/** With less of today left than this, a week begins tomorrow. */
const SHORTEST_DAY_MS = 6 * HOUR_MS;

/** Classic, since a colleague may be playing for the first time, and its runs are short. */
export function roundOf(
  entry: GameEntry,
  opensAt: number,
  closesAt: number,
  tries: RoundRequest['tries'],
): RoundRequest {
  const times = { opensAt: new Date(opensAt).toISOString(), closesAt: new Date(closesAt).toISOString() };
  return { game: entry.id, variant: variantIn(entry, 'classic'), ...times, tries };
}

/** Each gives the rounds of a tournament that begins now. */
export const PRESETS = {
  'full-day': (now) =>
    CATALOGUE.map((entry, index) =>
      roundOf(entry, now + index * FULL_DAY_ROUND_MS, now + (index + 1) * FULL_DAY_ROUND_MS, 3),
    ),
  'lunch-break': (now) => [roundOf(CATALOGUE[0], now, now + HOUR_MS, null)],
  'work-week': workWeek,
} satisfies Record<string, (now: number) => RoundRequest[]>;

export type Preset = keyof typeof PRESETS;

/** From midnight to midnight in the owner's zone, so a day on which the clocks change is an hour longer or shorter. */
function workWeek(now: number): RoundRequest[] {
  const today = new Date(now);
  const midnight = (days: number): Date => new Date(today.getFullYear(), today.getMonth(), today.getDate() + days);
  const rounds: RoundRequest[] = [];
  for (let day = 0; rounds.length < WORKING_DAYS; day++) {
    const [opensAt, closesAt] = [Math.max(now, midnight(day).getTime()), midnight(day + 1).getTime()];
    const isWeekend = midnight(day).getDay() % 6 === 0;
    if (!isWeekend && closesAt - opensAt >= SHORTEST_DAY_MS)
      rounds.push(roundOf(cycle(CATALOGUE, rounds.length), opensAt, closesAt, 3));
  }
  return rounds;
}
