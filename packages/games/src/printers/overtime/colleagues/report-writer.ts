import { randomBelow } from '@out-of-order/engine';
import { startSputtering } from '../../breakdowns.ts';
import { touches } from '../../repairs.ts';
import { follow } from '../way.ts';
import type { Behaviour } from './behaviour.ts';
import { placeAtRandom } from './behaviour.ts';

/** Carries a tower of paper to a printer and jams it, unless the player bumps into them first. */
export const reportWriter: Behaviour = {
  plan(state, overtime, writer) {
    writer.printer = randomBelow(overtime.colleagueStream, state.printers.length);
    const printer = state.printers[writer.printer];
    return printer?.status === 'working' && placeAtRandom(state, overtime, writer, printer);
  },

  // At a printer that is already down, they wait for it to be fixed.
  act(state, overtime, writer, emit) {
    const printer = state.printers[writer.printer];
    const way = overtime.toPrinters[writer.printer];
    if (!printer || !way) return false;
    follow(state, writer, way, overtime.rules.writer.speed);
    if (printer.status !== 'working' || !touches(writer, printer, state.rules)) return true;
    emit('printer-jammed', writer.printer);
    startSputtering(state, printer, emit);
    return false;
  },

  meet(_state, { colleagues }, writer, emit) {
    emit('writer-stopped', colleagues.indexOf(writer));
    return false;
  },
};
