import { STEPS_PER_SECOND } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import type { Diagnosis, PlayedStep } from '../../../play/diagnosis.ts';
import { dearestOf, FAULTS, longestBreakdownIn } from './faults.ts';
import { storyOf } from './moments.ts';
import { words } from './words.ts';

/** Without a fault worth telling, it points to the longest breakdown. If nothing broke, there is nothing to say. */
export function diagnose(steps: Iterable<PlayedStep<PrintersState, PrintersEvent>>): Diagnosis | undefined {
  const story = storyOf(steps);
  if (!story) return undefined;
  const dearest = dearestOf(FAULTS, story);
  if (dearest) return dearest;
  const longest = longestBreakdownIn(story);
  return longest && { text: words.slowestRepair(Math.ceil(longest.length / STEPS_PER_SECOND)), step: longest[0].step };
}
