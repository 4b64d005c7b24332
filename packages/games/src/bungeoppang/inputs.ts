import { FILLINGS } from './rules.ts';
import type { StallState } from './state.ts';

/** An input names what was clicked, never where: one of these, plus the thing's index. */
export const CLICK = { filling: 1, mould: 10, customer: 30, bag: 40 } as const;
export const NO_CLICK = 0;

export function isInput({ moulds, customers, bag }: StallState, input: number): boolean {
  if (input < CLICK.mould) return input >= NO_CLICK && input < CLICK.filling + FILLINGS.length;
  if (input < CLICK.customer) return input < CLICK.mould + moulds.length;
  if (input < CLICK.bag) return input < CLICK.customer + customers.length;
  return input < CLICK.bag + bag.length;
}
