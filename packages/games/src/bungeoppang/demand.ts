import { cheapest } from '@out-of-order/engine';
import { isWaiting } from './counter.ts';
import { isOnTheHeat } from './griddle.ts';
import { HABITS } from './regulars.ts';
import type { Filling } from './rules.ts';
import type { BagPlace, Customer, StallState } from './state.ts';

// Questions that bots and hints ask. None of them is on the path of a step.

export function inBag({ bag }: StallState, filling: Filling): number {
  return bag.filter((place) => place.filling === filling).length;
}

/** How many breads in the bag this customer would take. */
export function inBagFor({ bag }: StallState, { filling, kind }: Customer): number {
  return bag.filter((place) => place.filling === filling && (place.isPerfect || !HABITS[kind].takesOnlyPerfect)).length;
}

export function ordered({ customers }: StallState, filling: Filling): number {
  return customers
    .filter((customer) => isWaiting(customer) && customer.filling === filling)
    .reduce((total, { quantity }) => total + quantity, 0);
}

export function cooking({ moulds }: StallState, filling: Filling): number {
  return moulds.filter((mould) => isOnTheHeat(mould) && mould.filling === filling).length;
}

/** The place in the bag whose bread is least wanted, or -1 if the bag is empty. */
export function leastWanted(state: StallState): number {
  const spare = ({ filling }: BagPlace): number =>
    filling ? ordered(state, filling) - inBag(state, filling) : Infinity;
  const place = cheapest(state.bag, spare);
  return place ? state.bag.indexOf(place) : -1;
}
