// What a bot knows: its seat, the way to each place, and what the run's mechanics advise.
import { hooksOf, pickMechanics } from '@out-of-order/engine';
import { ARCADE_MECHANICS } from '../arcade.ts';
import { type Point, TILE } from '../floor.ts';
import type { AnyMechanic, Burst } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import type { Office, Player, Printer } from '../office.ts';
import { Route } from './route.ts';
import { Teamwork } from './teamwork.ts';

export interface Seating {
  /** The first when left out. */
  readonly seat?: number;
  /** For rules that list mechanics of their own. */
  readonly mechanics?: readonly AnyMechanic[];
}

export interface Errand<Place extends Readonly<Point> = Readonly<Point>> {
  readonly place: Place;
  readonly route: Route;
}

export interface Briefing {
  readonly player: Player;
  readonly printers: readonly Errand<Printer>[];
  readonly cabinets: readonly Errand[];
  readonly start: Errand;
  /** Those of some printers that no teammate is on the way to. */
  unclaimed<Job extends Errand>(jobs: Job[]): Job[];
  threats(): Walker[];
  bystanders(): Walker[];
  wrenches(): Errand[];
  boosts(): Errand[];
  bursts(): Burst[];
}

export function brief(state: Office, { seat = 0, mechanics = ARCADE_MECHANICS }: Seating): Briefing {
  const { floor, rules } = state;
  const player = state.players[seat];
  if (!player) throw new RangeError(`There is no seat ${seat} among ${state.players.length}, counted from 0.`);
  const advice = hooksOf(pickMechanics(mechanics, rules.mechanics), 'advice');
  const errandTo = <Place extends Readonly<Point>>(place: Place): Errand<Place> => ({
    place,
    route: new Route(place, floor, rules),
  });

  // A route is slow to work out, so the one to each thing is kept until that thing moves.
  const known = new Map<Readonly<Point>, Errand>();
  const errandToThing = (thing: Readonly<Point>): Errand => {
    const last = known.get(thing);
    const errand = last?.place.x === thing.x && last.place.z === thing.z ? last : errandTo({ x: thing.x, z: thing.z });
    known.set(thing, errand);
    return errand;
  };

  const cabinets = state.cabinets.map(errandTo);
  const teamwork = new Teamwork(state, player);
  const tripTo = (job: Errand, { hasWrench }: Player, from: Readonly<Point>): number =>
    hasWrench
      ? job.route.distanceFrom(from)
      : Math.min(...cabinets.map((cabinet) => cabinet.route.distanceFrom(from) + distanceBetween(cabinet.place, job)));

  return {
    player,
    printers: state.printers.map(errandTo),
    cabinets,
    start: errandTo(floor.starts[seat] ?? floor.start),
    unclaimed: (jobs) => teamwork.unclaimed(jobs, tripTo),
    threats: () => advice.flatMap((each) => each.threats?.(state) ?? []),
    bystanders: () => advice.flatMap((each) => each.bystanders?.(state) ?? []),
    wrenches: () => advice.flatMap((each) => each.wrenches?.(state) ?? []).map(errandToThing),
    boosts: () => advice.flatMap((each) => each.boosts?.(state) ?? []).map(errandToThing),
    bursts: () => advice.flatMap((each) => each.burst?.(state, player) ?? []),
  };
}

/** Roughly the walk from touching one fixture to touching another. */
export function distanceBetween(from: Readonly<Point>, to: Errand): number {
  const { x, z } = from;
  const sides = [
    { x: x - TILE, z },
    { x: x + TILE, z },
    { x, z: z - TILE },
    { x, z: z + TILE },
  ];
  return Math.min(...sides.map((side) => to.route.distanceFrom(side)));
}
