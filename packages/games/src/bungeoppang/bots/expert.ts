import { type Bot, cheapest } from '@out-of-order/engine';
import { isBagFull, shortfall } from '../demand.ts';
import type { StallState } from '../game.ts';
import { donenessOf, isOnTheHeat, isSpoilt } from '../mechanics/griddle.ts';
import type { Mould } from '../stall.ts';
import { makeRoom, onCustomer, onFilling, onMould, servable, withHands } from './hands.ts';
import { takeTheBest } from './shopping.ts';

const STEPS_PER_CLICK = 15;
/** It cooks this many beyond what has been ordered. */
const STOCK = 6;

/** Clicks at most four times a second, aims for the perfect window, and cooks ahead. */
export function createExpert(state: StallState, shopper = takeTheBest): Bot {
  return withHands(state, STEPS_PER_CLICK, shopper, () => {
    const { moulds, rules, step } = state;
    const { perfectAt, lateAt } = rules.windows;
    const inState = (name: Mould['state']): Mould | undefined => moulds.find((mould) => mould.state === name);
    const due = moulds.filter((mould) => isOnTheHeat(mould) && mould.filling && donenessOf(mould) >= perfectAt);
    // One that can still be perfect goes before one that is already late.
    const next = cheapest(due, (mould) => (donenessOf(mould) < lateAt ? -2 * lateAt : 0) - donenessOf(mould));
    const serve = onCustomer(state, servable(state));

    if (next?.state === 'ready' && isBagFull(state)) return serve ?? makeRoom(state);
    if (next) return onMould(state, next);
    if (serve) return serve;
    if (inState('batter'))
      return onFilling(
        state,
        cheapest(rules.fillings, (filling) => -shortfall(state, filling)),
      );

    const isShort = rules.fillings.reduce((total, filling) => total + shortfall(state, filling), 0) > -STOCK;
    const hasTime = rules.length - step > 2 * lateAt;
    return onMould(state, moulds.find(isSpoilt) ?? (isShort && hasTime ? inState('empty') : undefined));
  });
}
