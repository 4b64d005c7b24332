import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import type { Diagnosis, PlayedStep } from '../../../play/diagnosis.ts';
import { breakdownsIn, FAULTS, greatest } from './faults.ts';
import { storyOf } from './moments.ts';
import { words } from './words.ts';

const WORTH_TELLING = seconds(0.75);

/** Without a fault worth telling, it points to the longest breakdown. If nothing broke, there is nothing to say. */
export function diagnose(steps: Iterable<PlayedStep<PrintersState, PrintersEvent>>): Diagnosis | undefined {
  const story = storyOf(steps);
  if (!story) return undefined;
  const findings = FAULTS.flatMap((find) => find(story));
  const dearest = greatest(findings, ({ cost }) => cost);
  if (dearest && dearest.cost >= WORTH_TELLING) return { text: dearest.text, step: dearest.step };
  const longest = greatest(breakdownsIn(story), ({ length }) => length);
  return longest && { text: words.slowestRepair(Math.ceil(longest.length / STEPS_PER_SECOND)), step: longest[0].step };
}
