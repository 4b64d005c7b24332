// What a bot makes of a lunch's twist, from the advice of the run's mechanics. In the arcade none gives any.
import { hooksOf } from '@out-of-order/engine';
import { type Stock, shortfall } from '../demand.ts';
import type { AnyMechanic } from '../mechanic.ts';
import type { Filling, Mould } from '../stall.ts';
import type { Customer, StallState } from '../state.ts';

export interface Outlook {
  /** Those whose advice it takes. */
  readonly mechanics?: readonly AnyMechanic[];
  /** A mechanic whose customers it never serves, and whose best moulds it never uses. */
  readonly avoids?: string;
}

export interface Judgement {
  readonly paysForUnfinished: boolean;
  /** The stall, with only the customers whose orders it means to meet. */
  among(isKnown?: (customer: Customer) => boolean): Stock<Customer>;
  /** Also counts orders that have been announced. */
  shortfall(stall: Stock, filling: Filling): number;
  /** The best first, and equal ones in their order. */
  mouldsByWorth(): Mould[];
  isHidden(customer: Customer): boolean;
  urged(isPlainOnly: boolean): Mould | undefined;
}

export function judge(state: StallState, { mechanics = [], avoids }: Outlook): Judgement {
  const listed = mechanics.filter(({ name }) => state.rules.mechanics.includes(name));
  const advice = hooksOf(
    listed.filter(({ name }) => name !== avoids),
    'advice',
  );
  const avoided = listed.find(({ name }) => name === avoids)?.advice;
  const total = (read: (each: (typeof advice)[number]) => number | undefined): number =>
    advice.reduce((sum, each) => sum + (read(each) ?? 0), 0);
  const worthOf = (mould: Mould): number => total((each) => each.worthOf?.(state, state.moulds.indexOf(mould)));
  const shunned = [avoids, ...advice.map(({ shuns }) => shuns)];
  return {
    paysForUnfinished: advice.some((each) => each.paysForUnfinished),
    among: (isKnown = () => true) => ({
      bag: state.bag,
      moulds: state.moulds,
      customers: state.customers.filter((each) => !shunned.includes(each.kind) && isKnown(each)),
    }),
    shortfall: (stall, filling) => shortfall(stall, filling) + total((each) => each.expected?.(state, filling)),
    mouldsByWorth: () =>
      state.moulds
        .filter((_, index) => (avoided?.worthOf?.(state, index) ?? 0) <= 0)
        .sort((a, b) => worthOf(b) - worthOf(a)),
    isHidden: (customer) => advice.some((each) => each.hides?.(state, state.customers.indexOf(customer))),
    urged: (isPlainOnly) => advice.map((each) => state.moulds[each.urges?.(state, isPlainOnly) ?? -1]).find(Boolean),
  };
}
