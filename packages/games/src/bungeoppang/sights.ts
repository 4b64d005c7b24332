// What can be seen of each mechanic, in the arcade and at Career's lunches.
import { ADDS_NOTHING, type Sight } from '@out-of-order/engine';
import type { Mechanic } from './mechanic.ts';
import { type CounterFigures, counter, patienceShare } from './mechanics/counter.ts';
import { griddle } from './mechanics/griddle.ts';
import { hotMould } from './mechanics/hot-mould.ts';
import { leftovers } from './mechanics/leftovers.ts';
import { pace } from './mechanics/pace.ts';
import { pigeons } from './mechanics/pigeons.ts';
import { powerCuts } from './mechanics/power-cuts.ts';
import { critic, intern, manager, visitors } from './mechanics/regulars.ts';
import { rush, rushOf } from './mechanics/rush.ts';
import { streak, streakPercent } from './mechanics/streak.ts';
import { reviewPercent, tasting } from './mechanics/tasting.ts';
import { teamOrder } from './mechanics/team-order.ts';
import { tearing } from './mechanics/tearing.ts';
import * as upgrades from './mechanics/upgrades.ts';
import { isShopOpen, type Week, week } from './mechanics/week.ts';
import { isOrderHidden, whispers } from './mechanics/whispers.ts';
import type { BungeoppangObservation, SeenCustomer } from './observation.ts';
import { CLICK, type Customer, isWaiting, type Stall } from './stall.ts';

type NamedSight = readonly [mechanic: string, sight: Sight<Stall, BungeoppangObservation>];

/** A sight is called only in a run that lists its mechanic, so it can count on that one's figures and pieces. */
function sightOf<Figures, Pieces, Events>(
  { name }: Mechanic<Figures, Pieces, Events>,
  sight: Sight<Stall<Figures> & Pieces, BungeoppangObservation>,
): NamedSight {
  return [name, sight as NamedSight[1]];
}

const IN_MOULDS = [griddle, pace, tearing];
const AMONG_CUSTOMERS = [counter, visitors, manager, intern, critic, pigeons];

export const SIGHTS: ReadonlyMap<string, NamedSight[1]> = new Map([
  ...[...IN_MOULDS, ...AMONG_CUSTOMERS, ...Object.values(upgrades), leftovers].map(
    ({ name }): NamedSight => [name, ADDS_NOTHING],
  ),

  sightOf(week, (state) => {
    const { day, rules, upgrades: bought, offer, shopClosesIn } = state.week as Week;
    const shop = {
      offer: offer.map((upgrade, place) => ({ input: CLICK.shop + place, upgrade })),
      closesIn: shopClosesIn,
      nextTarget: rules.targets[day + 1] ?? 0,
    };
    return {
      week: { day: day + 1, days: rules.targets.length, upgrades: [...bought] },
      shop: isShopOpen(state) ? shop : null,
    };
  }),

  sightOf(rush, (state) => ({
    rush: rushOf(state) ? { beginsIn: Math.max(0, state.week.rushAt - state.step) } : null,
  })),

  sightOf(streak, (state) => ({ streakPercent: streakPercent(state) })),

  sightOf(tasting, (state) => ({ reviewPercent: reviewPercent(state) })),

  sightOf(hotMould, ({ hotMould: { now, next } }) => ({ hotMould: { now, next: next < 0 ? null : next } })),

  sightOf(powerCuts, ({ power: { row, lastsFor } }) => ({ power: { row, lastsFor } })),

  sightOf(teamOrder, ({ teamOrder: { filling, dueAt }, rules, step }) => ({
    teamOrder: filling ? { filling, quantity: rules.teamOrder.size, dueIn: Math.max(0, dueAt - step) } : null,
  })),

  sightOf(whispers, (state) => ({
    customers: state.customers.map((customer, place) => {
      const seen = seeCustomer(state.rules, customer);
      return seen && isOrderHidden(state, place) ? { ...seen, order: null } : seen;
    }),
  })),
]);

export function seeCustomer(rules: CounterFigures, customer: Customer): SeenCustomer | null {
  if (!isWaiting(customer)) return null;
  const { serial, kind, filling, quantity, takesOnlyPerfect } = customer;
  const patiencePercent = Math.ceil(100 * patienceShare(rules, customer));
  return { serial, kind, order: { filling, quantity }, takesOnlyPerfect, patiencePercent };
}
