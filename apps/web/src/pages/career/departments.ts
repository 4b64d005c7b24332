import { barrierOf, type CareerLevel, DEPARTMENTS, type Department, type EarnedStars } from '@out-of-order/engine';
import { LEVELS } from '../../games/catalogue.ts';
import { nextLevel } from './next-level.ts';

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
