import type { CareerLevel, Department } from '@out-of-order/engine';
import type { Period } from '@out-of-order/protocol';
import type { GameEntry } from '../play/game-client.ts';
import { defaultVariant, type VariantView } from '../play/variant.ts';

function withQuery(path: string, query: Record<string, string | false | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** A whole address to pass on. It is the server's public one, if it has been told that, wherever this page was opened. */
export function linkTo(path: string): string {
  return (document.querySelector<HTMLMetaElement>('meta[name="public-url"]')?.content ?? location.origin) + path;
}

export function isOnlyForThisComputer(link: string): boolean {
  return /^(localhost|127\.|\[::1\])/.test(new URL(link).hostname);
}

export function playPath(entry: GameEntry, variant: string, daily = false): string {
  // A daily's address that names no variant leads to the title screen's daily.
  const isNamed = daily || variant !== defaultVariant(entry).name;
  return withQuery(`/play/${entry.id}`, { variant: isNamed && variant, daily: daily && 'true' });
}

export const TOGETHER = '/together';

/** The lobby of a team on one screen. */
export function partyPath(variant?: string): string {
  return withQuery(`${TOGETHER}/here`, { variant });
}

export function teamPlayPath(game: string, variant: string): string {
  return withQuery(`/play/${game}`, { variant, team: 'true' });
}

export function roomPath(code: string): string {
  return `/rooms/${code}`;
}

export const LEAGUES = '/leagues';

export function leaguePath(id: string, query: { tab?: string | false; tournament?: string | undefined } = {}): string {
  return withQuery(`${LEAGUES}/${encodeURIComponent(id)}`, query);
}

export function joinPath(code: string): string {
  return `/join/${code}`;
}

export function tvPath(key: string): string {
  return `/tv/${key}`;
}

export function roundPath({ id, game }: { readonly id: string; readonly game: string }): string {
  return withQuery(`/play/${game}`, { round: id });
}

export function levelPath({ game, name }: CareerLevel): string {
  return withQuery(`/play/${game}`, { variant: name });
}

/** Without a department, the tower shows the one that the player has reached. */
export function careerPath(department?: Department): string {
  return withQuery('/career', { department });
}

/** Stands for the replay file that was opened last, where a run's id would go. */
export const OPENED_FILE = 'file';

/** Begins the id of a run that only this tab has. */
export const UNSENT_RUN = 'unsent-';

export function racePath({ id }: GameEntry, run: string): string {
  return withQuery(`/play/${id}`, { race: run });
}

export function takeoverPath({ id }: GameEntry, run: string, seconds: number): string {
  return withQuery(`/play/${id}`, { practise: run, t: moment(seconds) });
}

export interface BoardView {
  readonly period?: Period;
  readonly date?: string | undefined;
  readonly isLiveOnly?: boolean;
  readonly isOfBots?: boolean | undefined;
  /** The id of a league. Left out, the board is the world's. */
  readonly league?: string | undefined;
}

/** An address that names no version leads to the newest, so a shared link stays current. */
export function boardPath(
  { entry, name, earlierVersion, seats }: VariantView,
  { period, date, isLiveOnly, isOfBots, league }: BoardView = {},
): string {
  return withQuery(`/boards/${entry.id}/${encodeURIComponent(name)}`, {
    rules: earlierVersion?.toString(),
    seats: seats > 1 && String(seats),
    period: period !== 'all' && period,
    date,
    live: isLiveOnly && 'true',
    bots: isOfBots && 'true',
    league,
  });
}

export function runPath(id: string, seconds = 0): string {
  return withQuery(id === OPENED_FILE ? '/watch' : `/runs/${encodeURIComponent(id)}`, { t: moment(seconds) });
}

/** Hundredths are enough to tell every step from the next. */
function moment(seconds: number): string | false {
  return seconds > 0 && String(Number(seconds.toFixed(2)));
}

export function playerPath(id: string): string {
  return `/players/${encodeURIComponent(id)}`;
}

/** Where leaving a variant leads: a team to its lobby, a level to its department, and the rest to the title screen. */
export function homePath({ level, name, seats }: Pick<VariantView, 'level' | 'name' | 'seats'>): string {
  if (seats > 1) return partyPath(name);
  return level ? careerPath(level.department) : '/';
}
