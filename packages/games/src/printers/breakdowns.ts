import { type Emit, randomBelow, randomBetween } from '@out-of-order/engine';
import type { Printer, PrintersEvent, PrintersState } from './state.ts';

export function stepBreakdowns(state: PrintersState, emit: Emit<PrintersEvent>): void {
  for (const printer of state.printers) {
    if (printer.status === 'sputtering' && --printer.breaksIn === 0) {
      printer.status = 'broken';
      emit('printer-broke', state.printers.indexOf(printer));
    }
  }
  if (state.step < state.nextBreakdownAt) return;
  // Both draws happen even when every printer is down, so that one seed sets one pace however it is played.
  sputterFirstWorking(state, randomBelow(state.breakdownStream, state.printers.length), emit);
  state.nextBreakdownAt = state.step + drawGap(state);
}

export function startSputtering({ printers, rules }: PrintersState, printer: Printer, emit: Emit<PrintersEvent>): void {
  printer.status = 'sputtering';
  printer.breaksIn = rules.breakdowns.sputterFor;
  emit('printer-sputtered', printers.indexOf(printer));
}

function sputterFirstWorking(state: PrintersState, from: number, emit: Emit<PrintersEvent>): void {
  const { printers } = state;
  for (let offset = 0; offset < printers.length; offset++) {
    const printer = printers[(from + offset) % printers.length];
    if (printer?.status !== 'working') continue;
    startSputtering(state, printer, emit);
    return;
  }
}

function drawGap({ rules, step, breakdownStream }: PrintersState): number {
  const { shortestGap, extraGap, halfEasedAt, jitterPercent } = rules.breakdowns;
  const mean = shortestGap + Math.floor((extraGap * halfEasedAt) / (halfEasedAt + step));
  const jitter = Math.floor((mean * jitterPercent) / 100);
  return randomBetween(breakdownStream, mean - jitter, mean + jitter);
}
