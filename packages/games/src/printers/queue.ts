import { type Emit, STEPS_PER_SECOND } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from './state.ts';

export function isQueueFull(state: PrintersState): boolean {
  return state.queue >= state.rules.queue.capacity;
}

/** From 0, empty, to 1, full. For display. */
export function queueShare(state: PrintersState): number {
  return state.queue / state.rules.queue.capacity;
}

export function queuedPages(state: PrintersState): number {
  return state.queue / STEPS_PER_SECOND;
}

export function stepQueue(state: PrintersState, emit: Emit<PrintersEvent>): void {
  const { capacity, gainPerBrokenPrinter, drain } = state.rules.queue;
  let gain = 0;
  let allWork = true;
  for (const { status } of state.printers) {
    if (status === 'broken') gain += gainPerBrokenPrinter;
    if (status !== 'working') allWork = false;
  }
  state.queue = allWork ? Math.max(0, state.queue - drain) : Math.min(capacity, state.queue + gain);
  if (isQueueFull(state)) emit('queue-overflowed');
}
