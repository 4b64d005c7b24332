import type { Emit } from '@out-of-order/engine';
import { createStream, shuffled } from '@out-of-order/engine';
import { CLICK } from '../inputs.ts';
import type { StallEvent, StallState } from '../state.ts';
import { freshStall, hasWon } from '../state.ts';
import { UPGRADES } from './upgrades.ts';
import type { Week } from './week.ts';
import { drawRush } from './week.ts';

export function isShopOpen({ week }: StallState): boolean {
  return week !== undefined && week.offer.length > 0;
}

/** After a day that met its target, unless it was the last. */
export function openShopIfEarned(state: StallState, week: Week, emit: Emit<StallEvent>): void {
  const { targets, upgrades, offerSize, shopOpenFor } = week.rules;
  if (!hasWon(state) || week.day === targets.length - 1) return;
  const stock = shuffled(createStream(week.seed, `shop ${week.day}`), upgrades);
  week.offer = stock.filter((name) => !week.upgrades.includes(name)).slice(0, offerSize);
  week.shopClosesIn = shopOpenFor;
  emit('shop-opened');
}

/** The day's clock stands still. Clicks on the stall do nothing. */
export function stepShop(state: StallState, week: Week, input: number, emit: Emit<StallEvent>): void {
  if (input < CLICK.shop && --week.shopClosesIn > 0) return;
  const bought = input < CLICK.shop ? undefined : week.offer[input - CLICK.shop];
  if (bought) {
    week.upgrades = [...week.upgrades, bought];
    state.rules = { ...state.rules, ...UPGRADES[bought](state.rules) };
    emit('upgrade-bought', week.rules.upgrades.indexOf(bought));
  }
  week.offer = [];
  week.day++;
  week.rushAt = drawRush(week.rules, week.seed, week.day);
  state.rules = { ...state.rules, target: week.rules.targets[week.day] ?? 0 };
  state.scoreAtDawn = state.score;
  Object.assign(state, freshStall(state.rules));
  emit('day-began', week.day);
}
