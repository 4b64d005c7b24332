import type { Bot } from '@out-of-order/engine';
import { cheapest } from '@out-of-order/engine';
import { TILE } from '../floor.ts';
import { DASH, NONE } from '../inputs.ts';
import { playerSpeed } from '../player.ts';
import type { Printer, PrintersState } from '../state.ts';
import { isDashWorthIt } from './dashing.ts';
import type { Errand } from './errands.ts';
import { distanceBetween, errandTo, learnFloor, watchForDroppedWrench } from './errands.ts';
import { STEPS_PER_DECISION, steer } from './steer.ts';

/** What an expert makes use of in Overtime. */
export interface Habits {
  readonly dashes: boolean;
  readonly drinksCoffee: boolean;
}

/** A cup is worth this much of a detour. */
const COFFEE_DETOUR = 4 * TILE;

/** Takes the shortest round trip first, sets off on a sputter, dodges enemies, and waits in the middle with a wrench. */
export function createExpert(state: PrintersState, habits: Habits = { dashes: true, drinksCoffee: true }): Bot {
  const { player, floor, overtime } = state;
  const { printers, cabinets } = learnFloor(state);
  const middle = errandTo(state, floor.start);
  const coffee = overtime && habits.drinksCoffee ? errandTo(state, overtime.coffeeMachine) : undefined;
  const droppedWrench = watchForDroppedWrench(state);
  const jobs = printers.map((errand) => {
    const toCabinets = cabinets.map((cabinet) => distanceBetween(errand.place, cabinet));
    return { ...errand, toCabinets, restock: Math.min(...toCabinets) };
  });
  let held = NONE;

  /** The walk that fits into the time until a sputtering printer can be fixed. */
  const waitFor = (printer: Printer): number =>
    printer.status === 'broken' ? 0 : printer.breaksIn * playerSpeed(state);

  function chooseErrand(): Errand {
    const open = jobs.filter(({ place }) => place.status !== 'working');
    if (player.hasWrench) {
      return (
        cheapest(open, (job) => Math.max(job.route.distanceFrom(player), waitFor(job.place)) + job.restock) ?? middle
      );
    }
    const cabinet = cheapest(cabinets, (each) => {
      const there = each.route.distanceFrom(player);
      const index = cabinets.indexOf(each);
      const trips = open.map((job) => Math.max(there + (job.toCabinets[index] ?? 0), waitFor(job.place)) + job.restock);
      return trips.length > 0 ? Math.min(...trips) : there;
    });
    return cheapest([cabinet ?? middle, ...droppedWrench()], ({ route }) => route.distanceFrom(player)) ?? middle;
  }

  function byWayOfCoffee(errand: Errand): Errand {
    if (!coffee || overtime?.coffeeReadyIn !== 0) return errand;
    const detour =
      coffee.route.distanceFrom(player) + distanceBetween(coffee.place, errand) - errand.route.distanceFrom(player);
    return detour < COFFEE_DETOUR ? coffee : errand;
  }

  return () => {
    if (state.step % STEPS_PER_DECISION !== 0) return held;
    const errand = byWayOfCoffee(chooseErrand());
    const threats = [...state.interns, ...(overtime?.colleagues.filter(({ isKeen }) => isKeen) ?? [])];
    held = steer(state, errand, held, threats);
    return habits.dashes && errand !== middle && isDashWorthIt(state, errand, held, threats) ? held | DASH : held;
  };
}
