import { STEPS_PER_SECOND } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import type { Diagnosis, PlayedStep } from '../../../play/diagnosis.ts';
import { dearestOf, longestBreakdownIn, ONE_ERRAND, SHIFT_FAULTS } from './faults.ts';
import { storyOf } from './moments.ts';
import { words } from './words.ts';

/** Every second of a breakdown is a page lost, so a long one is a fault even when the player was kept busy. */
export function diagnose(steps: Iterable<PlayedStep<PrintersState, PrintersEvent>>): Diagnosis | undefined {
  const story = storyOf(steps);
  const longest = story && longestBreakdownIn(story);
  if (!story || !longest) return undefined;
  const say = longest.length > ONE_ERRAND ? words.leftBroken : words.slowestRepair;
  return (
    dearestOf(SHIFT_FAULTS, story) ?? {
      text: say(Math.ceil(longest.length / STEPS_PER_SECOND)),
      step: longest[0].step,
    }
  );
}
