// A cabinet gives a wrench to empty hands, and the item that a broken printer needs is used up in fixing it.
import type { EmitOf } from '@out-of-order/engine';
import { fixturesOf, type Point } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { isInReach, itemOf, type Office, type Player, type Printer, setItem, setStatus } from '../office.ts';

export interface RepairEvents {
  'wrench-taken': [cabinet: number, seat: number];
  'printer-fixed': [printer: number, seat: number];
}

export const repairs: Mechanic<unknown, unknown, RepairEvents> = {
  name: 'repairs',
  floorProblems: (_rules, floor) => (fixturesOf(floor, 'cabinet').length > 0 ? [] : ['Repairs need a cabinet (C).']),

  step(state, emit) {
    for (let seat = 0; seat < state.players.length; seat++) {
      const player = state.players[seat] as Player;
      if (!itemOf(player)) takeWrench(state, player, emit);
      if (state.tally.broken > 0 && itemOf(player)) fixPrinter(state, player, emit);
    }
  },
};

function takeWrench({ cabinets, rules }: Office, player: Player, emit: EmitOf<RepairEvents>): void {
  for (let index = 0; index < cabinets.length; index++) {
    const { x, z } = cabinets[index] as Point;
    if (!isInReach(player.x - x, player.z - z, rules)) continue;
    player.hasWrench = true;
    emit('wrench-taken', index, player.seat);
    return;
  }
}

function fixPrinter(state: Office, player: Player, emit: EmitOf<RepairEvents>): void {
  const { printers, rules } = state;
  const { x, z } = player;
  for (let index = 0; index < printers.length; index++) {
    const printer = printers[index] as Printer;
    if (printer.status !== 'broken' || !isInReach(x - printer.x, z - printer.z, rules)) continue;
    if (printer.needs !== itemOf(player)) continue;
    setStatus(state, printer, 'working');
    setItem(player, undefined);
    emit('printer-fixed', index, player.seat);
    return;
  }
}
