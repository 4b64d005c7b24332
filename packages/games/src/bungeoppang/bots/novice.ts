import { type Bot, cheapest, createStream, randomBelow, seconds } from '@out-of-order/engine';
import { isBagFull, shortfall } from '../demand.ts';
import { donenessOf, isOnTheHeat, isSpoilt } from '../mechanics/griddle.ts';
import { isWaiting, type Mould } from '../stall.ts';
import type { Customer, StallState } from '../state.ts';
import { makeRoom, onCustomer, onFilling, onMould, servable, withHands } from './hands.ts';
import { judge, type Outlook } from './judgement.ts';
import { takeTheFirst } from './shopping.ts';

const STEPS_PER_CLICK = 50;
const MOULDS_USED = 3;
const LATEST = seconds(1);
/** Where bread tears, it takes one side in this many for done before it is, by up to `EARLIEST`. */
const SIDES_PER_MISJUDGED_SIDE = 8;
const EARLIEST = seconds(1);
const REMEMBERS_FOR = seconds(8);

/**
 * Clicks 1.2 times a second on three moulds, up to a second late and now and then too early, and serves when the bag
 * completes an order. It soon forgets one that it cannot see, and asks again.
 */
export function createNovice(state: StallState, outlook: Outlook = {}): Bot {
  const judgement = judge(state, outlook);
  /** By a customer's serial, the last step on which their order could be seen. */
  const seenAt = new Map<number, number>();
  const lapses = createStream(state.orderStream.key, 'novice bot');
  const drawLateness = (): number =>
    state.rules.tearing && randomBelow(lapses, SIDES_PER_MISJUDGED_SIDE) === 0
      ? -1 - randomBelow(lapses, EARLIEST)
      : randomBelow(lapses, LATEST);
  let lateBy = drawLateness();

  return withHands(state, STEPS_PER_CLICK, takeTheFirst, () => {
    for (const each of state.customers) if (!judgement.isHidden(each)) seenAt.set(each.serial, state.step);
    const isKnown = (each: Customer): boolean =>
      !judgement.isHidden(each) || state.step - (seenAt.get(each.serial) ?? 0) < REMEMBERS_FOR;
    const stall = judgement.among(isKnown);
    const usual = judgement.mouldsByWorth().slice(0, MOULDS_USED);
    const moulds = state.moulds.filter((mould) => usual.includes(mould) || mould.state !== 'empty');
    const inState = (name: Mould['state']): Mould | undefined => moulds.find((mould) => mould.state === name);
    const due = moulds.filter(
      (mould) => isOnTheHeat(mould) && mould.filling && donenessOf(mould) >= state.rules.windows.doneAt + lateBy,
    );
    const next = cheapest(due, (mould) => -donenessOf(mould));
    if (next?.state === 'ready' && isBagFull(state)) return makeRoom(state, stall);
    if (next) {
      lateBy = drawLateness();
      return onMould(state, next);
    }

    const unmet = stall.customers.filter((customer) => isWaiting(customer) && shortfall(stall, customer.filling) > 0);
    const wanted = cheapest(unmet, ({ serial }) => serial)?.filling;
    if (inState('batter')) return onFilling(state, wanted ?? state.selected);
    const urged = judgement.urged(true);
    if (urged) return onMould(state, urged);
    const forgotten = state.customers.find((each) => isWaiting(each) && !isKnown(each));
    return (
      onCustomer(state, servable(stall) ?? forgotten) ??
      onMould(state, moulds.find(isSpoilt) ?? (wanted && inState('empty')))
    );
  });
}
