import type { Emit } from '@out-of-order/engine';
import { touches } from '../repairs.ts';
import type { PrintersEvent, PrintersState } from '../state.ts';
import type { Overtime } from './state.ts';

export function stepCoffee({ player, rules }: PrintersState, overtime: Overtime, emit: Emit<PrintersEvent>): void {
  const { coffee } = overtime.rules;
  if (overtime.boostedFor > 0) overtime.boostedFor--;
  if (overtime.coffeeReadyIn > 0) {
    if (--overtime.coffeeReadyIn === 0) emit('coffee-brewed');
  } else if (touches(player, overtime.coffeeMachine, rules)) {
    player.slowedFor = 0;
    overtime.boostedFor = coffee.lasts;
    overtime.coffeeReadyIn = coffee.brewsFor;
    emit('coffee-taken');
  }
}
