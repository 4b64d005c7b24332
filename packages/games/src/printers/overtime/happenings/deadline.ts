import { randomBelow } from '@out-of-order/engine';
import { startSputtering } from '../../breakdowns.ts';
import type { HappeningRule } from './happening-rule.ts';

/** One marked printer is worked until it breaks, and while broken fills the queue at double the rate. */
export const deadline: HappeningRule = {
  plan({ printers }, { happening, happeningStream }) {
    happening.printer = randomBelow(happeningStream, printers.length);
  },

  begin(state, { happening }, emit) {
    const printer = state.printers[happening.printer];
    if (printer?.status === 'working') startSputtering(state, printer, emit);
  },

  step(state, { happening }) {
    if (state.printers[happening.printer]?.status === 'broken') state.queue += state.rules.queue.gainPerBrokenPrinter;
  },
};
