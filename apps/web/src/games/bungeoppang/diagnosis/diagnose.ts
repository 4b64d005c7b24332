import { cheapest, STEPS_PER_SECOND } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import type { Diagnosis, PlayedStep } from '../../../play/diagnosis.ts';
import { FAULTS, readLedger } from './ledger.ts';
import { words } from './words.ts';

/** Names the fault that cost most points, and the first time that it happened. */
export function diagnose(steps: Iterable<PlayedStep<StallState, StallEvent>>): Diagnosis | undefined {
  const ledger = readLedger(steps);
  const charges = FAULTS.flatMap((fault) => {
    const entry = ledger[fault];
    if (!entry) return [];
    const figure = fault === 'coldGriddle' ? Math.floor(entry.count / STEPS_PER_SECOND) : entry.count;
    return figure > 0 && entry.points > 0 ? [{ ...entry, text: words[fault](figure) }] : [];
  });
  const costliest = cheapest(charges, ({ points }) => -points);
  return costliest && { text: costliest.text, step: costliest.step };
}
