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

export function errandTo<Place extends Readonly<Point>>({ floor, rules }: PrintersState, place: Place): Errand<Place> {
  return { place, route: new Route(place, floor, rules) };
}

export function learnFloor(state: PrintersState): Errands {
  return {
    printers: state.printers.map((printer) => errandTo(state, printer)),
    cabinets: state.cabinets.map((cabinet) => errandTo(state, cabinet)),
  };
}

/** Gives the errand to the wrench on the floor, if there is one. */
export function watchForDroppedWrench(state: PrintersState): () => Errand[] {
  let known: Errand | undefined;
  return () => {
    const wrench = state.overtime?.droppedWrench;
    if (!wrench?.isThere) return [];
    if (known?.place.x !== wrench.x || known.place.z !== wrench.z)
      known = errandTo(state, { x: wrench.x, z: wrench.z });
    return [known];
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
