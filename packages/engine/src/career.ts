// Career: six departments of five levels, the stars that a score earns, and the levels that stars open.
import type { GameDescription, VariantDescription } from './description.ts';
import { DEPARTMENTS, type Department, HOURS, type Hour, type Level, levelName, type StarScores } from './level.ts';

/** The stars that the last level asks for. The shifts before it hold 51. */
export const FINALE_STARS = 30;

/** A variant that is one of Career's levels. */
export type LevelDescription = VariantDescription & { readonly level: Level };

/** A level, with the game that it is played in. */
export interface CareerLevel extends LevelDescription {
  readonly game: string;
}

/** The most stars earned in each level, by its name. A level that is missing has none. */
export type EarnedStars = Readonly<Record<string, number>>;

/** `stars` has the scores of each version, the first one first. */
export function describeLevel(
  department: Department,
  hour: Hour,
  stars: readonly StarScores[],
  scoring: Pick<VariantDescription, 'scoreKind' | 'formatScore'>,
): LevelDescription {
  return {
    ...scoring,
    name: levelName(department, hour),
    mode: 'career',
    seats: 1,
    hasDaily: false,
    newestVersion: stars.length,
    medals: {},
    level: { department, hour, stars: Object.fromEntries(stars.map((scores, index) => [index + 1, scores])) },
  };
}

/** Every level of these games, in the order of play. */
export function listLevels(games: readonly GameDescription[]): CareerLevel[] {
  return games
    .flatMap(({ id, levels = [] }) => levels.flatMap((each) => (isLevel(each) ? [{ ...each, game: id }] : [])))
    .sort((a, b) => placeOf(a.level) - placeOf(b.level));
}

export function isLevel<Described extends Pick<VariantDescription, 'level'>>(
  variant: Described,
): variant is Described & { readonly level: Level } {
  return variant.level !== undefined;
}

/** A solution can be copied, so a puzzle has no board, and its replay is for its player alone. */
export function isPuzzle({ level }: Pick<VariantDescription, 'level'>): boolean {
  return level?.hour === 'after-hours';
}

export function isShift({ hour }: Pick<Level, 'hour'>): boolean {
  return hour !== 'lunch' && hour !== 'after-hours';
}

export function isFinale({ department, hour }: Pick<Level, 'department' | 'hour'>): boolean {
  return department === 'boardroom' && hour === 'crunch';
}

/** Undefined for a version or a size of team that the level does not have. */
export function starScoresOf({ stars, teamStars }: Level, version: number, seats = 1): StarScores | undefined {
  return seats > 1 ? teamStars?.[version]?.[seats] : stars[version];
}

/** From 0 to 3. */
export function starsFor(level: Level, version: number, score: number, seats = 1): number {
  return (starScoresOf(level, version, seats) ?? []).filter((least) => score >= least).length;
}

export function totalStars(earned: EarnedStars): number {
  return Object.values(earned).reduce((sum, stars) => sum + stars, 0);
}

/** What a closed level waits for: a star in a shift, or a total. */
export type Barrier = { readonly starIn: Pick<Level, 'department' | 'hour'> } | { readonly total: number };

/** Undefined for a level that is open. One that has a star is open, however it was reached. */
export function barrierOf(level: Pick<Level, 'department' | 'hour'>, earned: EarnedStars): Barrier | undefined {
  const hasStar = ({ department, hour }: typeof level): boolean => (earned[levelName(department, hour)] ?? 0) > 0;
  if (hasStar(level)) return undefined;
  const shiftBefore = DEPARTMENTS.flatMap((department) => HOURS.map((hour) => ({ department, hour })))
    .filter((each) => isShift(each) && placeOf(each) < placeOf(level))
    .at(-1);
  if (shiftBefore && !hasStar(shiftBefore)) return { starIn: shiftBefore };
  return isFinale(level) && totalStars(earned) < FINALE_STARS ? { total: FINALE_STARS } : undefined;
}

function placeOf({ department, hour }: Pick<Level, 'department' | 'hour'>): number {
  return DEPARTMENTS.indexOf(department) * HOURS.length + HOURS.indexOf(hour);
}
