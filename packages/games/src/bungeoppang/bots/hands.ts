import { type Bot, cheapest } from '@out-of-order/engine';
import { inBagFor, leastWanted, type Stock } from '../demand.ts';
import { isShopOpen } from '../mechanics/week.ts';
import { CLICK, type Filling, isWaiting, type Mould, NO_CLICK } from '../stall.ts';
import type { Customer, StallState } from '../state.ts';
import type { Shopper } from './shopping.ts';

/** Makes a bot that clicks at most once in `gap` steps. */
export function withHands(state: StallState, gap: number, shopper: Shopper, choose: () => number | undefined): Bot {
  let busyFor = 0;
  return () => {
    if (--busyFor > 0) return NO_CLICK;
    const input = state.week && isShopOpen(state) ? CLICK.shop + shopper(state.week.offer) : choose();
    if (input !== undefined) busyFor = gap;
    return input ?? NO_CLICK;
  };
}

export function onMould({ moulds }: StallState, mould: Mould | undefined): number | undefined {
  return mould && CLICK.mould + moulds.indexOf(mould);
}

export function onCustomer({ customers }: StallState, customer: Customer | undefined): number | undefined {
  return customer && CLICK.customer + customers.indexOf(customer);
}

export function onFilling({ rules }: StallState, filling: Filling | undefined): number | undefined {
  return filling && CLICK.filling + rules.fillings.indexOf(filling);
}

/** The least patient customer whose order the bag completes. */
export function servable(state: Stock<Customer>): Customer | undefined {
  const complete = state.customers.filter((each) => isWaiting(each) && inBagFor(state, each) >= each.quantity);
  return cheapest(complete, ({ patience }) => patience);
}

/** Serves part of an order, or else throws a bread away. */
export function makeRoom(state: StallState, { customers }: Stock<Customer> = state): number {
  const partly = customers.find((each) => isWaiting(each) && inBagFor(state, each) > 0);
  return onCustomer(state, partly) ?? CLICK.bag + leastWanted(state);
}
