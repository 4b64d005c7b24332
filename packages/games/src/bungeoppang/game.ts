import type { Emit, Game } from '@out-of-order/engine';
import { clickCustomer, stepCounter } from './counter.ts';
import { bungeoppangDescription, CLASSIC, OVERTIME } from './description.ts';
import { clickBag, clickFilling, clickMould, stepGriddle } from './griddle.ts';
import { CLICK, isInput, NO_CLICK } from './inputs.ts';
import { stepRush } from './overtime/rush.ts';
import { isShopOpen, openShopIfEarned, stepShop } from './overtime/shop.ts';
import type { Rules } from './rules.ts';
import { CLASSIC_1, OVERTIME_1 } from './rules.ts';
import type { StallEvent, StallState } from './state.ts';
import { createState } from './state.ts';

function click(state: StallState, input: number, emit: Emit<StallEvent>): void {
  if (input >= CLICK.bag) clickBag(state, input - CLICK.bag, emit);
  else if (input >= CLICK.customer) clickCustomer(state, input - CLICK.customer, emit);
  else if (input >= CLICK.mould) clickMould(state, input - CLICK.mould, emit);
  else clickFilling(state, input - CLICK.filling, emit);
}

// The click comes first, so it is judged by the very state that the player saw.
function stepDay(state: StallState, input: number, emit: Emit<StallEvent>): void {
  const { week } = state;
  state.step++;
  if (input !== NO_CLICK) click(state, input, emit);
  stepGriddle(state, emit);
  if (week) stepRush(state, week, emit);
  stepCounter(state, emit);
  if (state.step < state.rules.length) return;
  emit('time-up');
  if (week) openShopIfEarned(state, week, emit);
}

export const bungeoppang: Game<StallState, Rules, StallEvent> = {
  id: bungeoppangDescription.id,
  pace: bungeoppangDescription.pace,
  variants: [
    { ...CLASSIC, versions: [CLASSIC_1] },
    { ...OVERTIME, versions: [OVERTIME_1] },
  ],
  hashedEvents: [
    'batter-poured',
    'filling-added',
    'bread-flipped',
    'bread-bagged',
    'bread-burnt',
    'mould-scraped',
    'bread-binned',
    'customer-arrived',
    'bread-handed',
    'order-completed',
    'customer-lost',
    'target-reached',
    'streak-broke',
    'rush-began',
    'upgrade-bought',
    'day-began',
  ],

  start: (rules, { seed }) => createState(rules, seed),
  allows: isInput,

  step(state, input, emit) {
    if (state.week && isShopOpen(state)) stepShop(state, state.week, input, emit);
    else stepDay(state, input, emit);
  },

  isOver: (state) => state.step >= state.rules.length && !isShopOpen(state),
  score: ({ score }) => score,
};
