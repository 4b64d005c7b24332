import type { Game } from '@out-of-order/engine';
import { stepBreakdowns } from './breakdowns.ts';
import { generateFloorPlan } from './daily-floor.ts';
import { CLASSIC, OVERTIME, printersDescription } from './description.ts';
import { DASH, headingOf } from './inputs.ts';
import { stepInterns } from './interns.ts';
import { stepOvertime } from './overtime/step.ts';
import { playerSpeed, stepPlayer } from './player.ts';
import { isQueueFull, stepQueue } from './queue.ts';
import { stepRepairs } from './repairs.ts';
import { CLASSIC_1, OVERTIME_1, type Rules } from './rules.ts';
import { createState, type PrintersEvent, type PrintersState } from './state.ts';

export const printers: Game<PrintersState, Rules, PrintersEvent> = {
  id: printersDescription.id,
  pace: printersDescription.pace,
  variants: [
    { ...CLASSIC, versions: [CLASSIC_1] },
    { ...OVERTIME, versions: [OVERTIME_1] },
  ],
  hashedEvents: [
    'printer-sputtered',
    'printer-broke',
    'printer-fixed',
    'wrench-taken',
    'intern-announced',
    'intern-arrived',
    'intern-collided',
    'queue-overflowed',
    'dashed',
    'coffee-taken',
    'colleague-announced',
    'colleague-left',
    'meeting-called',
    'cart-hit',
    'wrench-recovered',
    'printer-jammed',
    'intern-flattened',
    'happening-began',
  ],
  start: (rules, { seed, daily }) =>
    createState(daily ? { ...rules, floorPlan: generateFloorPlan(seed) } : rules, seed),
  allows: ({ overtime }, input) => headingOf(overtime ? input & ~DASH : input) !== undefined,
  step(state, input, emit) {
    state.step++;
    if (state.overtime) stepOvertime(state, state.overtime, input, emit);
    else stepPlayer(state, input, playerSpeed(state), emit);
    stepInterns(state, emit);
    stepBreakdowns(state, emit);
    stepRepairs(state, emit);
    stepQueue(state, emit);
  },
  isOver: isQueueFull,
  score: (state) => state.step,
};
