// Reads a run, and enters each slip under its fault, with about what it cost in points.
import { dispatch, type Reactions } from '@out-of-order/engine';
import type { StallEvent, StallEvents, StallState, Timing } from '@out-of-order/games/bungeoppang';
import { inBagFor, isBagFull, isOnTheHeat, patienceShare, shortfall, timingOf } from '@out-of-order/games/bungeoppang';
import type { PlayedStep } from '../../../play/diagnosis.ts';

/** Of two that cost the same, the earlier is named: it is the likelier to have caused the other. */
export const FAULTS = [
  'wrongFilling',
  'torn',
  'bagFull',
  'burnt',
  'binned',
  'pale',
  'dark',
  'unserved',
  'coldGriddle',
  'idleMoulds',
  'lost',
  'slowService',
] as const;
export type Fault = (typeof FAULTS)[number];

export interface Entry {
  /** Of breads or customers, or for a cold griddle, of steps. */
  count: number;
  points: number;
  /** The step of the first slip. */
  readonly step: number;
}

export type Ledger = Partial<Record<Fault, Entry>>;

/**
 * Bread that was made and then wasted counts at the price of a perfect one. Bread that was never made counts at the
 * plain price, or the lost customers, who follow from every other fault, would always be named in its place.
 */
export function readLedger(steps: Iterable<PlayedStep<StallState, StallEvent>>): Ledger {
  const clerk = new Clerk();
  for (const step of steps) clerk.read(step);
  return clerk.close();
}

class Clerk {
  readonly #ledger: Ledger = {};
  #step = 0;
  /** Of each mould, as the player saw it before this step's press. */
  #seen: { timing: Timing; wasFlipPerfect: boolean }[] = [];
  /** The customers who were there before this step. One who leaves may be replaced in the same step. */
  #queue: StallState['customers'] = [];
  #leftInBag = 0;
  #worth = 0;

  read({ step, state, events }: PlayedStep<StallState, StallEvent>): void {
    const { moulds, customers, rules } = state;
    this.#step = step;
    this.#worth = rules.prices.bread + rules.prices.perfect;
    for (const { event, subject, amount } of events) dispatch(this.#reactionsTo(state), event, subject, amount);

    const isOpen = state.step < rules.length;
    if (isOpen && !moulds.some(isOnTheHeat) && rules.fillings.some((filling) => shortfall(state, filling) > 0))
      this.#enter('coldGriddle', (moulds.length * rules.prices.bread) / (2 * rules.windows.perfectAt));

    this.#seen = moulds.map((mould) => ({ timing: timingOf(rules, mould), wasFlipPerfect: mould.wasFlipPerfect }));
    this.#queue = customers.map((customer) => ({ ...customer }));
  }

  /** Cooking ahead is no fault if the bread sells, so a wrong filling is charged only for as many as did not. */
  close(): Ledger {
    const { wrongFilling, binned, bagFull } = this.#ledger;
    const unsold = (binned?.points ?? 0) + (bagFull?.points ?? 0) + this.#leftInBag * this.#worth;
    if (wrongFilling) wrongFilling.points = Math.min(wrongFilling.points, unsold);
    return this.#ledger;
  }

  #reactionsTo(state: StallState): Reactions<StallEvents> {
    const { fillings, prices } = state.rules;
    return {
      'filling-added': (_mould, added) => {
        const shortfalls = fillings.map((filling) => shortfall(state, filling));
        if ((shortfalls[added] ?? 0) < 0 && shortfalls.some((count) => count > 0))
          this.#enter('wrongFilling', this.#worth);
      },
      'bread-torn': () => this.#enter('torn', this.#worth),
      'bread-burnt': (mould) =>
        this.#enter(state.moulds[mould]?.flipped && isBagFull(state) ? 'bagFull' : 'burnt', this.#worth),
      'bread-binned': () => this.#enter('binned', this.#worth),
      'bread-flipped': (mould) => this.#judgeTiming(mould, prices.perfect),
      // A bread that was flipped badly had no more to lose.
      'bread-bagged': (mould) => this.#seen[mould]?.wasFlipPerfect && this.#judgeTiming(mould, prices.perfect),
      'customer-lost': (place) => this.#explainLoss(state, place),
      'order-completed': (place) => this.#weighTip(state, place),
      'time-up': () => {
        this.#leftInBag += state.bag.filter(({ filling }) => filling).length;
      },
    };
  }

  #judgeTiming(mould: number, points: number): void {
    const timing = this.#seen[mould]?.timing;
    if (timing !== 'perfect') this.#enter(timing === 'late' ? 'dark' : 'pale', points);
  }

  #explainLoss(state: StallState, place: number): void {
    const customer = this.#queue[place];
    if (!customer) return;
    const empty = state.moulds.filter((mould) => mould.state === 'empty').length;
    if (inBagFor(state, customer) >= customer.quantity) this.#enter('unserved', customer.ordered * this.#worth);
    else
      this.#enter(
        2 * empty >= state.moulds.length ? 'idleMoulds' : 'lost',
        customer.ordered * state.rules.prices.bread,
      );
  }

  #weighTip({ rules }: StallState, place: number): void {
    const customer = this.#queue[place];
    if (!customer) return;
    const share = patienceShare(rules, customer);
    if (share < 0.5) this.#enter('slowService', customer.ordered * customer.tipTimes * rules.prices.tip * (1 - share));
  }

  #enter(fault: Fault, points: number): void {
    this.#ledger[fault] ??= { count: 0, points: 0, step: this.#step };
    this.#ledger[fault].count++;
    this.#ledger[fault].points += points;
  }
}
