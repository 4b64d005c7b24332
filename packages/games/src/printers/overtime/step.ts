import type { Emit } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '../state.ts';
import { stepCoffee } from './coffee.ts';
import { stepColleagues } from './colleagues/colleagues.ts';
import { recoverWrench } from './dropped-wrench.ts';
import { stepHappening } from './happenings/timetable.ts';
import type { Overtime } from './state.ts';
import { stepStride } from './stride.ts';

/** The player's part of a step, and everything that Overtime adds. */
export function stepOvertime(state: PrintersState, overtime: Overtime, input: number, emit: Emit<PrintersEvent>): void {
  stepStride(state, overtime, input, emit);
  stepCoffee(state, overtime, emit);
  recoverWrench(state, overtime, emit);
  stepHappening(state, overtime, emit);
  stepColleagues(state, overtime, emit);
}
