// A run is several days. A day that meets its target opens the shop, where one upgrade is bought for the days after.
// The mechanics that need a week keep their figures in `rules.week`, and their state in `state.week`.
import { createStream, type EmitOf, shuffled } from '@out-of-order/engine';
import type { Mechanic, Mechanics } from '../mechanic.ts';
import { CLICK, freshDay, hasWon, type Stall } from '../stall.ts';

export interface WeekRules<Upgrade extends string = string> {
  /** What each day must take. */
  readonly targets: readonly number[];
  /** Events name an upgrade by its place in this list. Each must be among the rules' mechanics too. */
  readonly upgrades: readonly Upgrade[];
  readonly offerSize: number;
  readonly shopOpenFor: number;
}

export interface Week<Upgrade extends string = string> {
  readonly rules: WeekRules<Upgrade>;
  readonly seed: number;
  /** Counted from 0. */
  day: number;
  upgrades: readonly Upgrade[];
  /** The shop is open while it holds any. */
  offer: readonly Upgrade[];
  shopClosesIn: number;
}

export interface WeekEvents {
  'shop-opened': [];
  'upgrade-bought': [upgrade: number];
  'day-began': [day: number];
}

export const week: Mechanic<{ readonly week: WeekRules }, { week: Week | undefined }, WeekEvents> = {
  name: 'week',
  piece: () => ({ week: undefined }),

  start(state, seed) {
    state.week = { rules: state.rules.week, seed, day: 0, upgrades: [], offer: [], shopClosesIn: 0 };
  },

  close(state, emit) {
    const { targets, upgrades, offerSize, shopOpenFor } = state.rules.week;
    const current = state.week as Week;
    if (!hasWon(state) || current.day === targets.length - 1) return;
    const stock = shuffled(createStream(current.seed, `shop ${current.day}`), upgrades);
    current.offer = stock.filter((name) => !current.upgrades.includes(name)).slice(0, offerSize);
    current.shopClosesIn = shopOpenFor;
    emit('shop-opened');
  },

  interval: {
    isOn: isShopOpen,
    // The place after the last upgrade declines them all.
    allows: (state, input) => input >= CLICK.shop && input <= CLICK.shop + (state.week as Week).offer.length,
    step: (state, input, emit, others) => stepShop(state, state.week as Week, input, emit, others),
  },
};

export function isShopOpen(state: { readonly week: Week | undefined }): boolean {
  return state.week !== undefined && state.week.offer.length > 0;
}

function stepShop(state: Stall, current: Week, input: number, emit: EmitOf<WeekEvents>, others: Mechanics): void {
  if (input < CLICK.shop && --current.shopClosesIn > 0) return;
  const bought = input < CLICK.shop ? undefined : current.offer[input - CLICK.shop];
  if (bought) {
    current.upgrades = [...current.upgrades, bought];
    state.rules = others.upgraded(state.rules, bought);
    emit('upgrade-bought', current.rules.upgrades.indexOf(bought));
  }
  current.offer = [];
  current.day++;
  state.rules = { ...state.rules, target: current.rules.targets[current.day] ?? 0 };
  state.scoreAtDawn = state.score;
  Object.assign(state, freshDay(state.rules));
  others.dawn(state);
  emit('day-began', current.day);
}
