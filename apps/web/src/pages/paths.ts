import type { Period } from '@out-of-order/protocol';
import type { GameEntry } from '../play/game-client.ts';

function withQuery(path: string, query: Record<string, string | false | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export function playPath({ id, defaultVariant }: GameEntry, variant = defaultVariant, daily = false): string {
  return withQuery(`/play/${id}`, { variant: variant !== defaultVariant && variant, daily: daily && 'true' });
}

/** Stands for the replay file that was opened last, where a run's id would go. */
export const OPENED_FILE = 'file';

export function racePath({ id }: GameEntry, run = OPENED_FILE): string {
  return withQuery(`/play/${id}`, { race: run });
}

export interface BoardView {
  readonly period?: Period;
  readonly date?: string | undefined;
  readonly isLiveOnly?: boolean;
}

export function boardPath(
  { id, defaultVariant }: GameEntry,
  variant = defaultVariant,
  { period, date, isLiveOnly }: BoardView = {},
): string {
  return withQuery(`/boards/${id}/${encodeURIComponent(variant)}`, {
    period: period !== 'all' && period,
    date,
    live: isLiveOnly && 'true',
  });
}

export function runPath(id: string, seconds = 0): string {
  return withQuery(`/runs/${encodeURIComponent(id)}`, { t: seconds > 0 && String(Number(seconds.toFixed(2))) });
}

export function playerPath(id: string): string {
  return `/players/${encodeURIComponent(id)}`;
}
