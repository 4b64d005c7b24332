// Questions that bots and hints ask. None of them is on the path of a step.
import { cheapest } from '@out-of-order/engine';
import { isOnTheHeat } from './mechanics/griddle.ts';
import { type BagPlace, type Customer, type Filling, isWaiting, type Stall } from './stall.ts';

/** The parts of a stall that say what is wanted and what there is. */
export type Stock<Waiting extends Customer = Customer> = Pick<Stall, 'bag' | 'moulds'> & {
  readonly customers: readonly Waiting[];
};

export function isBagFull({ bag }: Stock): boolean {
  return bag.every(({ filling }) => filling !== undefined);
}

function inBag({ bag }: Stock, filling: Filling): number {
  return bag.filter((place) => place.filling === filling).length;
}

/** How many breads in the bag this customer would take. */
export function inBagFor({ bag }: Stock, { filling, takesOnlyPerfect }: Customer): number {
  return bag.filter((place) => place.filling === filling && (place.isPerfect || !takesOnlyPerfect)).length;
}

function ordered({ customers }: Stock, filling: Filling): number {
  return customers
    .filter((customer) => isWaiting(customer) && customer.filling === filling)
    .reduce((total, { quantity }) => total + quantity, 0);
}

function cooking({ moulds }: Stock, filling: Filling): number {
  return moulds.filter((mould) => isOnTheHeat(mould) && mould.filling === filling).length;
}

/** The place in the bag whose bread is least wanted, or -1 if the bag is empty. */
export function leastWanted(state: Stock): number {
  const spare = ({ filling }: BagPlace): number =>
    filling ? ordered(state, filling) - inBag(state, filling) : Infinity;
  const place = cheapest(state.bag, spare);
  return place ? state.bag.indexOf(place) : -1;
}

/** How many more of a filling have been ordered than are made or on the way. */
export function shortfall(state: Stock, filling: Filling): number {
  return ordered(state, filling) - inBag(state, filling) - cooking(state, filling);
}
