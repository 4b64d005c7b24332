// Broken printers fill the print queue, and it drains only while none is broken. A full queue ends the run.
import { STEPS_PER_SECOND } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import type { Office } from '../office.ts';

export interface QueueFigures {
  /** In sixtieths of a page, so that a rate of 1 a step is one page a second. */
  readonly queue: {
    readonly capacity: number;
    readonly gainPerBrokenPrinter: number;
    readonly drain: number;
    /** Left out, a printer that sputters holds the queue where it is. */
    readonly drainsWhileSputtering?: boolean;
  };
}

export interface QueuePiece {
  queue: number;
}

export interface QueueEvents {
  'queue-overflowed': [];
}

export const queue: Mechanic<QueueFigures, QueuePiece, QueueEvents> = {
  name: 'queue',
  start: () => ({ queue: 0 }),

  step(state, emit) {
    const { capacity, gainPerBrokenPrinter, drain } = state.rules.queue;
    state.queue = isQueueDraining(state)
      ? Math.max(0, state.queue - drain)
      : Math.min(capacity, state.queue + printersFillingQueue(state) * gainPerBrokenPrinter);
    if (state.queue < capacity) return;
    state.hasEnded = true;
    emit('queue-overflowed');
  },

  invariants: (state) => ({
    'the queue is within its tray': state.queue >= 0 && state.queue <= state.rules.queue.capacity,
  }),
};

/** No work is sent to a printer that has no power. */
export function printersFillingQueue({ tally, brokenUnpowered }: Office): number {
  return tally.broken - brokenUnpowered;
}

/** Whether the queue falls, if there is anything in it. */
export function isQueueDraining(state: Office<QueueFigures>): boolean {
  const { tally, rules } = state;
  return printersFillingQueue(state) === 0 && (tally.sputtering === 0 || rules.queue.drainsWhileSputtering === true);
}

/** From 0, empty, to 1, full. For display. */
export function queueShare(state: Office<QueueFigures> & QueuePiece): number {
  return state.queue / state.rules.queue.capacity;
}

export function queuedPages(state: QueuePiece): number {
  return state.queue / STEPS_PER_SECOND;
}
