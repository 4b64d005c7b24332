import { type Bot, cheapest } from '@out-of-order/engine';
import { isBagFull } from '../demand.ts';
import { donenessOf, isOnTheHeat, isSpoilt } from '../mechanics/griddle.ts';
import type { Filling, Mould } from '../stall.ts';
import type { StallState } from '../state.ts';
import { makeRoom, onCustomer, onFilling, onMould, servable, withHands } from './hands.ts';
import { judge, type Outlook } from './judgement.ts';
import { takeTheBest } from './shopping.ts';

const STEPS_PER_CLICK = 15;
/** It cooks this many beyond what has been ordered. */
const STOCK = 6;

/** Clicks at most four times a second, aims for the perfect window, cooks ahead, and forgets no order. */
export function createExpert(state: StallState, shopper = takeTheBest, outlook: Outlook = {}): Bot {
  const judgement = judge(state, outlook);
  return withHands(state, STEPS_PER_CLICK, shopper, () => {
    const { moulds, rules, step } = state;
    const stall = judgement.among();
    const shortfall = (filling: Filling): number => judgement.shortfall(stall, filling);
    const { perfectAt, lateAt } = rules.windows;
    const inState = (name: Mould['state']): Mould | undefined =>
      judgement.mouldsByWorth().find((mould) => mould.state === name);
    const due = moulds.filter((mould) => isOnTheHeat(mould) && mould.filling && donenessOf(mould) >= perfectAt);
    // One that can still be perfect goes before one that is already late.
    const next = cheapest(due, (mould) => (donenessOf(mould) < lateAt ? -2 * lateAt : 0) - donenessOf(mould));
    const serve = onCustomer(state, servable(stall));

    if (next?.state === 'ready' && isBagFull(state)) return serve ?? makeRoom(state, stall);
    if (next) return onMould(state, next);
    const urged = judgement.urged(false);
    if (urged) return onMould(state, urged);
    if (serve) return serve;
    if (moulds.some((mould) => mould.state === 'batter'))
      return onFilling(
        state,
        cheapest(rules.fillings, (filling) => -shortfall(filling)),
      );

    const isShort = rules.fillings.reduce((total, filling) => total + shortfall(filling), 0) > -STOCK;
    const hasTime = rules.length - step > 2 * lateAt;
    const isWorthPouring = hasTime ? isShort : judgement.paysForUnfinished;
    return onMould(state, moulds.find(isSpoilt) ?? (isWorthPouring ? inState('empty') : undefined));
  });
}
