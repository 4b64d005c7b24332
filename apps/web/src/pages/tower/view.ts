// What a player's stars make of the tower.
import { DEPARTMENTS, type Department, type EarnedStars, levelName } from '@out-of-order/engine';
import { finaleStars, isOpen } from '../career/departments.ts';
import type { TowerView } from './scene.ts';
import type { PrinterMood } from './small-printer.ts';

/** In seconds: before it starts, and from one floor to the next. */
const POWER_CUT = { delay: 1.2, gap: 0.3 };

/** Noted when a department's lights have come on, so that it happens once. */
export const lightingLesson = (department: Department): string => `tower.${department}`;

export function viewTower(earned: EarnedStars, lessons: readonly string[], chosen: Department): TowerView {
  const moodOf = (department: Department): PrinterMood => {
    if (!isOpen(department, earned) || !hasBeenLit(department, lessons)) return 'asleep';
    return earned[levelName(department, 'crunch')] ? 'working' : 'broken';
  };
  return {
    chosenFloor: DEPARTMENTS.indexOf(chosen),
    moods: DEPARTMENTS.map(moodOf),
    roofStars: finaleStars(earned),
  };
}

/** A newcomer first sees the tower at work. Then its lights fail from the top down, which is the job ahead. */
export function duringPowerCut(view: TowerView, seconds: number): TowerView {
  const failed = (seconds - POWER_CUT.delay) / POWER_CUT.gap;
  return { ...view, moods: view.moods.map((mood, floor) => (failed < view.moods.length - floor ? 'working' : mood)) };
}

/** The lowest department that is open and has not yet lit up. */
export function awaitingLight(earned: EarnedStars, lessons: readonly string[]): Department | undefined {
  return DEPARTMENTS.find((department) => isOpen(department, earned) && !hasBeenLit(department, lessons));
}

function hasBeenLit(department: Department, lessons: readonly string[]): boolean {
  return department === DEPARTMENTS[0] || lessons.includes(lightingLesson(department));
}
