import { FILLINGS } from './rules.ts';
import type { StallState } from './state.ts';

/** An input names what was clicked, never where: one of these, plus the thing's index. */
export const CLICK = { filling: 1, mould: 10, customer: 30, bag: 40, shop: 50 } as const;
export const NO_CLICK = 0;

/** In the shop, the place after the last upgrade declines them all. */
export function isInput({ moulds, customers, bag, week }: StallState, input: number): boolean {
  if (input >= CLICK.shop)
    return week !== undefined && week.offer.length > 0 && input <= CLICK.shop + week.offer.length;
  if (input < CLICK.mould) return input >= NO_CLICK && input < CLICK.filling + FILLINGS.length;
  if (input < CLICK.customer) return input < CLICK.mould + moulds.length;
  if (input < CLICK.bag) return input < CLICK.customer + customers.length;
  return input < CLICK.bag + bag.length;
}
