import { type Point, TILE } from '../floor.ts';
import type { Printer, PrintersState } from '../state.ts';
import { Route } from './route.ts';

export interface Errand<Place extends Readonly<Point> = Readonly<Point>> {
  readonly place: Place;
  readonly route: Route;
}

/** What a bot knows of the floor: the way to each printer and cabinet. */
export interface Errands {
  readonly printers: readonly Errand<Printer>[];
  readonly cabinets: readonly Errand[];
}

export function learnFloor({ printers, cabinets, floor, rules }: PrintersState): Errands {
  const errandTo = <Place extends Readonly<Point>>(place: Place): Errand<Place> => ({
    place,
    route: new Route(place, floor, rules),
  });
  return { printers: printers.map(errandTo), cabinets: cabinets.map(errandTo) };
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
