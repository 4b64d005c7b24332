// A report writer carries a tower of paper to a printer and jams it, unless a player bumps into them first.
import { randomBelow } from '@out-of-order/engine';
import { isWithin, tileAt } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { findWay, follow, leadsOn, type Way } from '../movement.ts';
import { isInReach, type Office, type Printer } from '../office.ts';
import { type BreakdownEvents, type BreakdownFigures, breakdowns, startSputtering } from './breakdowns.ts';
import {
  type Behaviour,
  type Colleague,
  type ColleagueEvents,
  type ColleaguePiece,
  colleagues,
  hire,
  placeAtRandom,
  type Schedule,
  stepColleague,
} from './colleagues.ts';

export interface WriterFigures {
  /** They start at least `shortestWalk` from their printer, so that there is time to stop them. */
  readonly writer: Schedule & { readonly shortestWalk: number };
}

export interface WriterPiece {
  readonly writer: Colleague;
  readonly toPrinters: readonly Way[];
}

export interface WriterEvents {
  'printer-jammed': [printer: number];
  'writer-stopped': [colleague: number, seat: number];
}

type Figures = WriterFigures & BreakdownFigures;
type Events = WriterEvents & BreakdownEvents;

function canJam({ status, isPowered }: Printer): boolean {
  return status === 'working' && isPowered;
}

const behaviour: Behaviour<Office<Figures> & WriterPiece & ColleaguePiece, Events> = {
  plan(state, writer) {
    const figures = state.rules.writer;
    writer.printer = randomBelow(state.colleagueStream, state.printers.length);
    const printer = state.printers[writer.printer];
    return (
      printer !== undefined &&
      canJam(printer) &&
      placeAtRandom(state, writer, figures) &&
      !isWithin(writer, printer.x, printer.z, figures.shortestWalk) &&
      leadsOn(state.floor, state.toPrinters[writer.printer] as Way, tileAt(state.floor, writer))
    );
  },

  // At a printer that is already down, or has no power, they wait for it.
  act(state, writer, emit) {
    const printer = state.printers[writer.printer];
    const way = state.toPrinters[writer.printer];
    if (!printer || !way) return false;
    follow(state, writer, way, state.rules.writer.speed);
    if (!canJam(printer) || !isInReach(writer.x - printer.x, writer.z - printer.z, state.rules)) return true;
    emit('printer-jammed', writer.printer);
    startSputtering(state, printer, emit);
    return false;
  },

  meet(state, writer, player, emit) {
    emit('writer-stopped', state.colleagues.indexOf(writer), player.seat);
    return false;
  },
};

export const reportWriter: Mechanic<Figures, WriterPiece, Events & ColleagueEvents, ColleaguePiece> = {
  name: 'writer',
  needs: [colleagues.name, breakdowns.name],
  start: (state) => ({
    writer: hire(state, reportWriter.name, state.rules.writer),
    toPrinters: state.printers.map((printer) => findWay(state.floor, tileAt(state.floor, printer))),
  }),
  step: (state, emit) => stepColleague(state, state.writer, state.rules.writer, behaviour, emit),
};
