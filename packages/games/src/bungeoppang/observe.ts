import { addSights, inputsFrom } from '@out-of-order/engine';
import { donenessOf, isOnTheHeat, timingOf } from './mechanics/griddle.ts';
import type { BungeoppangObservation } from './observation.ts';
import { SIGHTS, seeCustomer } from './sights.ts';
import { CLICK, type Mould, NO_CLICK, takingsToday } from './stall.ts';
import type { Rules, StallState } from './state.ts';

export const INPUTS: readonly number[] = [
  NO_CLICK,
  ...inputsFrom(CLICK.filling, 3),
  ...inputsFrom(CLICK.mould, 8),
  ...inputsFrom(CLICK.customer, 4),
  ...inputsFrom(CLICK.bag, 8),
  ...inputsFrom(CLICK.shop, 4),
];

/** The highest first, so that an input is of the first row that it reaches. */
const ROWS = [
  [CLICK.shop, 'the shop has no such offer now'],
  [CLICK.bag, 'the bag has no such place'],
  [CLICK.customer, 'the counter has no such place'],
  [CLICK.mould, 'the griddle has no such mould'],
] as const;

export function whyRefused(_state: StallState, input: number): string {
  if (!INPUTS.includes(input)) return 'it names nothing at the stall';
  return ROWS.find(([first]) => input >= first)?.[1] ?? 'the stall has no such filling';
}

export function observe(state: StallState): BungeoppangObservation {
  const { rules } = state;
  const inEveryRun: BungeoppangObservation = {
    endsIn: rules.length - state.step,
    takings: takingsToday(state),
    target: rules.target,
    fillings: [...rules.fillings],
    selected: state.selected,
    moulds: state.moulds.map((mould) => seeMould(rules, mould)),
    customers: state.customers.map((customer) => seeCustomer(rules, customer)),
    bag: state.bag.map(({ filling, isPerfect }) => (filling ? { filling, isPerfect } : null)),
  };
  return addSights(inEveryRun, SIGHTS, state);
}

/** A side's lag is drawn at random, so it shows only in how fast the ring fills. */
function seeMould(rules: Rules, mould: Mould): BungeoppangObservation['moulds'][number] {
  const { state, filling, flipped, wasFlipPerfect, isCold = false, cookingTime, lag = 0 } = mould;
  const { perfectAt, lateAt, burntAt } = rules.windows;
  const isBread = state === 'cooking' || state === 'ready';
  return {
    state,
    filling: filling ?? null,
    isFlipped: flipped,
    wasFlipPerfect,
    isCold,
    timing: isBread ? timingOf(rules, mould) : null,
    goldenPercent: isBread ? percentOf(cookingTime, perfectAt + lag) : 0,
    burntPercent: isOnTheHeat(mould) ? percentOf(donenessOf(mould) - lateAt, burntAt - lateAt) : 0,
  };
}

function percentOf(part: number, whole: number): number {
  return Math.max(0, Math.min(100, Math.floor((100 * part) / whole)));
}
