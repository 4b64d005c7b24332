import type { Bot } from '@out-of-order/engine';
import { cheapest } from '@out-of-order/engine';
import { NONE } from '../inputs.ts';
import { playerSpeed } from '../player.ts';
import type { Printer, PrintersState } from '../state.ts';
import { distanceBetween, type Errand, learnFloor } from './errands.ts';
import { Route } from './route.ts';
import { STEPS_PER_DECISION, steer } from './steer.ts';

/** Takes the shortest round trip first, sets off on a sputter, dodges interns, and waits in the middle with a wrench. */
export function createExpert(state: PrintersState): Bot {
  const { player, floor, rules } = state;
  const { printers, cabinets } = learnFloor(state);
  const middle: Errand = { place: floor.start, route: new Route(floor.start, floor, rules) };
  const jobs = printers.map((errand) => {
    const toCabinets = cabinets.map((cabinet) => distanceBetween(errand.place, cabinet));
    return { ...errand, toCabinets, restock: Math.min(...toCabinets) };
  });
  let held = NONE;

  /** The walk that fits into the time until a sputtering printer can be fixed. */
  const waitFor = (printer: Printer): number =>
    printer.status === 'broken' ? 0 : printer.breaksIn * playerSpeed(state);

  function chooseErrand(): Errand | undefined {
    const open = jobs.filter(({ place }) => place.status !== 'working');
    if (player.hasWrench) {
      return (
        cheapest(open, (job) => Math.max(job.route.distanceFrom(player), waitFor(job.place)) + job.restock) ?? middle
      );
    }
    return cheapest(cabinets, (cabinet) => {
      const there = cabinet.route.distanceFrom(player);
      const index = cabinets.indexOf(cabinet);
      const trips = open.map((job) => Math.max(there + (job.toCabinets[index] ?? 0), waitFor(job.place)) + job.restock);
      return trips.length > 0 ? Math.min(...trips) : there;
    });
  }

  return () => {
    if (state.step % STEPS_PER_DECISION === 0) held = steer(state, chooseErrand() ?? middle, held, state.interns);
    return held;
  };
}
