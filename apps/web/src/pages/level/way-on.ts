import { barrierOf, type CareerLevel, type EarnedStars, isFinale } from '@out-of-order/engine';
import { LEVELS } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import { careerPath, levelPath, teamPlayPath } from '../paths.ts';
import { levelWords } from './words.ts';

export interface WayOn {
  readonly label: string;
  readonly path: string;
}

/** Where a run that earned so many stars leads. A new department is entered by the tower, which shows it opening. */
export function wayOnFrom(played: CareerLevel, stars: number, earned: EarnedStars): WayOn | undefined {
  const tower = { label: levelWords.tower, path: careerPath(played.level.department) };
  if (stars > 0 && isFinale(played.level)) return { label: levelWords.toTheRoof, path: '/credits' };
  const next = LEVELS[LEVELS.indexOf(played) + 1];
  const barrier = next && barrierOf(next.level, earned);
  // A level that waits only for a total is led to, since its briefing says how many stars are missing.
  if (!next || (barrier && 'starIn' in barrier)) return stars > 0 ? tower : undefined;
  const { department } = next.level;
  const isUpstairs = department !== played.level.department;
  const path = isUpstairs ? careerPath(department) : levelPath(next);
  if (stars === 0) return { label: levelWords.skip, path };
  return { label: isUpstairs ? levelWords.upTo(words.departments[department]) : levelWords.next, path };
}

/** The next level that a team can play, if it is open. */
export function nextForTeam(variant: string, earned: EarnedStars): CareerLevel | undefined {
  const place = LEVELS.findIndex(({ name }) => name === variant);
  const next = place < 0 ? undefined : LEVELS.slice(place + 1).find(({ mostSeats }) => mostSeats);
  return next && !barrierOf(next.level, earned) ? next : undefined;
}

export function wayOnForTeam({ name }: CareerLevel, earned: EarnedStars): WayOn | undefined {
  const next = nextForTeam(name, earned);
  return next && { label: levelWords.next, path: teamPlayPath(next.game, next.name) };
}
