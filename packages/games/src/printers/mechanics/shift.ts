// A shift runs against the clock. Every printer that is not broken prints, and the pages are the score.
import { STEPS_PER_SECOND } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import type { Office, Printer } from '../office.ts';

export interface ShiftFigures {
  readonly shift: {
    readonly lasts: number;
    /** How long one printer takes over a page. */
    readonly stepsPerPage: number;
    /** The last seconds are counted aloud. */
    readonly countedFor: number;
  };
}

export interface ShiftPiece {
  pages: number;
  /** The steps of printing that have not yet made a whole page. */
  printing: number;
}

export interface ShiftEvents {
  'shift-neared': [secondsLeft: number];
  'shift-ended': [];
}

export const shift: Mechanic<ShiftFigures, ShiftPiece, ShiftEvents> = {
  name: 'shift',
  // A partition, and the furniture that each department's look draws in its own way.
  legend: Object.fromEntries([...'#123456789'].map((symbol) => [symbol, 'solid'])),
  start: () => ({ pages: 0, printing: 0 }),

  step(state, emit) {
    const { printers } = state;
    const { stepsPerPage, countedFor } = state.rules.shift;
    for (let index = 0; index < printers.length; index++) if (isPrinting(printers[index] as Printer)) state.printing++;
    for (; state.printing >= stepsPerPage; state.printing -= stepsPerPage) state.pages++;
    if (state.hasEnded) return;
    const left = stepsLeftInShift(state);
    if (left === 0) {
      state.hasEnded = true;
      emit('shift-ended');
    } else if (left <= countedFor && left % STEPS_PER_SECOND === 0) {
      emit('shift-neared', left / STEPS_PER_SECOND);
    }
  },

  score: ({ pages }) => pages,
  invariants: (state) => ({ 'a shift ends on time': stepsLeftInShift(state) >= 0 }),
};

export function isPrinting({ status, isPowered }: Printer): boolean {
  return isPowered && status !== 'broken';
}

export function stepsLeftInShift({ rules, step }: Office<ShiftFigures>): number {
  return rules.shift.lasts - step;
}
