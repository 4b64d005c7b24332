import {
  barrierOf,
  type CareerLevel,
  DEPARTMENTS,
  type Department,
  type EarnedStars,
  levelName,
} from '@out-of-order/engine';
import { LEVELS } from '../../games/catalogue.ts';
import { STARS_A_LEVEL } from '../../ui/widgets/stars.tsx';
import { nextLevel } from './next-level.ts';

export const CAREER_STARS = LEVELS.length * STARS_A_LEVEL;

/** With any, the tower is finished. */
export function finaleStars(earned: EarnedStars): number {
  return earned[levelName('boardroom', 'crunch')] ?? 0;
}

export function levelsOf(department: Department): CareerLevel[] {
  return LEVELS.filter(({ level }) => level.department === department);
}

/** Whether any of its levels can be played. */
export function isOpen(department: Department, earned: EarnedStars): boolean {
  return levelsOf(department).some(({ level }) => !barrierOf(level, earned));
}

/** The one that an address names, or else the one with the next level to play. */
export function chosenDepartment(named: string | undefined, earned: EarnedStars): Department {
  return DEPARTMENTS.find((department) => department === named) ?? nextLevel(earned).level.department;
}
