// One marked printer is worked until it breaks, and while it is broken the queue fills faster.
import { randomBelow } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import { type BreakdownEvents, type BreakdownFigures, breakdowns, startSputtering } from './breakdowns.ts';
import {
  type HappeningEvents,
  type HappeningFigures,
  type HappeningPiece,
  happenings,
  isJustAnnounced,
  isUnderWay,
  sleepIfOver,
} from './happenings.ts';
import { type QueueFigures, type QueuePiece, queue } from './queue.ts';

export interface DeadlineFigures {
  /** What the broken printer adds to the queue in a step, on top of what any would. */
  readonly deadline: { readonly extraGain: number };
}

const name = 'deadline';

export const deadline: Mechanic<
  DeadlineFigures & HappeningFigures & BreakdownFigures & QueueFigures,
  unknown,
  BreakdownEvents & HappeningEvents,
  HappeningPiece & QueuePiece
> = {
  name,
  needs: [happenings.name, breakdowns.name, queue.name],

  step(state, emit) {
    const { happening } = state;
    sleepIfOver(state, name);
    if (isJustAnnounced(state, name)) happening.printer = randomBelow(state.happeningStream, state.printers.length);
    if (!isUnderWay(happening, name)) return;
    const printer = state.printers[happening.printer];
    const hasJustBegun = happening.timer === state.rules.happenings.lasts;
    if (hasJustBegun && printer?.status === 'working') startSputtering(state, printer, emit);
    if (printer?.status === 'broken') state.queue += state.rules.deadline.extraGain;
  },
};
