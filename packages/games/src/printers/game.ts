import type { Game } from '@out-of-order/engine';
import { stepBreakdowns } from './breakdowns.ts';
import { generateFloorPlan } from './daily-floor.ts';
import { headingOf } from './inputs.ts';
import { stepInterns } from './interns.ts';
import { stepPlayer } from './player.ts';
import { isQueueFull, stepQueue } from './queue.ts';
import { stepRepairs } from './repairs.ts';
import { CLASSIC_1, type Rules } from './rules.ts';
import { createState, type PrintersEvent, type PrintersState } from './state.ts';

export const printers: Game<PrintersState, Rules, PrintersEvent> = {
  id: 'printers',
  pace: 'real-time',
  variants: [{ name: 'classic', versions: [CLASSIC_1], hasDaily: true }],
  hashedEvents: [
    'printer-sputtered',
    'printer-broke',
    'printer-fixed',
    'wrench-taken',
    'intern-announced',
    'intern-arrived',
    'intern-collided',
    'queue-overflowed',
  ],
  start: (rules, { seed, daily }) =>
    createState(daily ? { ...rules, floorPlan: generateFloorPlan(seed) } : rules, seed),
  allows: (_state, input) => headingOf(input) !== undefined,
  step(state, input, emit) {
    state.step++;
    stepPlayer(state, input, emit);
    stepInterns(state, emit);
    stepBreakdowns(state, emit);
    stepRepairs(state, emit);
    stepQueue(state, emit);
  },
  isOver: isQueueFull,
  score: (state) => state.step,
};
