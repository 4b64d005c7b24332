import type { Bot } from '@out-of-order/engine';
import { cheapest } from '@out-of-order/engine';
import { TILE } from '../floor.ts';
import { NONE } from '../inputs.ts';
import { waves } from '../mechanics/waves.ts';
import { type Office, type Printer, playerSpeed } from '../office.ts';
import { brief, distanceBetween, type Errand, type Seating } from './briefing.ts';
import { isBurstWorthIt, STEPS_PER_DECISION, steer } from './steer.ts';

/** What an expert makes use of, where the rules offer it, and which printers it goes to. Left out, it is all of them. */
export interface Habits {
  readonly dashes?: boolean;
  readonly drinksCoffee?: boolean;
  readonly tends?: (printer: Printer) => boolean;
}

/** A boost is worth this much of a detour. */
const BOOST_DETOUR = 4 * TILE;

/** Takes the shortest round trip first, sets off on a sputter, dodges enemies, and waits in the middle with a wrench. */
export function createExpert(state: Office, options: Habits & Seating = {}): Bot {
  const { dashes = true, drinksCoffee = true, tends = () => true } = options;
  const { player, printers, cabinets, start: middle, ...advice } = brief(state, options);
  const jobs = printers.map((errand) => {
    const toCabinets = cabinets.map((cabinet) => distanceBetween(errand.place, cabinet));
    return { ...errand, toCabinets, restock: Math.min(...toCabinets) };
  });
  // Pushing against somebody loses a wave. Version 1 has none, and its expert's inputs are released, so it still pushes.
  const goesRoundBystanders = state.rules.mechanics.includes(waves.name);
  let held = NONE;

  /** The walk that fits into the time until a sputtering printer can be fixed. */
  const waitFor = (printer: Printer): number =>
    printer.status === 'broken' ? 0 : printer.breaksIn * playerSpeed(state.rules, player);

  function chooseErrand(): Errand {
    const open = advice.unclaimed(jobs.filter(({ place }) => tends(place) && place.status !== 'working'));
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
    return cheapest([cabinet ?? middle, ...advice.wrenches()], ({ route }) => route.distanceFrom(player)) ?? middle;
  }

  function byWayOfBoost(errand: Errand): Errand {
    const detour = ({ route, place }: Errand): number =>
      route.distanceFrom(player) + distanceBetween(place, errand) - errand.route.distanceFrom(player);
    return advice.boosts().find((boost) => detour(boost) < BOOST_DETOUR) ?? errand;
  }

  return () => {
    if (state.step % STEPS_PER_DECISION !== 0) return held;
    const errand = drinksCoffee ? byWayOfBoost(chooseErrand()) : chooseErrand();
    const threats = goesRoundBystanders ? [...advice.threats(), ...advice.bystanders()] : advice.threats();
    held = steer(state, player, errand, held, threats);
    if (!dashes || errand === middle) return held;
    const burst = advice.bursts().find((each) => isBurstWorthIt(state, player, errand, held, each, threats));
    return burst ? held | burst.input : held;
  };
}
