import type { Emit } from '@out-of-order/engine';
import { type Point, TILE } from './floor.ts';
import type { Rules } from './rules.ts';
import type { PrintersEvent, PrintersState } from './state.ts';

export function touches(body: Readonly<Point>, fixture: Readonly<Point>, rules: Rules): boolean {
  const range = (TILE >> 1) + rules.bodyRadius + rules.reach;
  return Math.abs(body.x - fixture.x) <= range && Math.abs(body.z - fixture.z) <= range;
}

export function stepRepairs(state: PrintersState, emit: Emit<PrintersEvent>): void {
  if (!state.player.hasWrench) takeWrench(state, emit);
  if (state.player.hasWrench) fixPrinter(state, emit);
}

function takeWrench({ player, cabinets, rules }: PrintersState, emit: Emit<PrintersEvent>): void {
  for (const cabinet of cabinets) {
    if (!touches(player, cabinet, rules)) continue;
    player.hasWrench = true;
    emit('wrench-taken', cabinets.indexOf(cabinet));
    return;
  }
}

function fixPrinter({ player, printers, rules }: PrintersState, emit: Emit<PrintersEvent>): void {
  for (const printer of printers) {
    if (printer.status !== 'broken' || !touches(player, printer, rules)) continue;
    printer.status = 'working';
    player.hasWrench = false;
    emit('printer-fixed', printers.indexOf(printer));
    return;
  }
}
