import { MOST_SEATS, pickMechanics } from '@out-of-order/engine';
import {
  centreOf,
  describePlace,
  type Floor,
  fits,
  fixturesOf,
  isInside,
  type Point,
  parseFloor,
  placeOf,
  planProblems,
  sidesOf,
  TILE,
  tileAt,
} from './floor.ts';
import type { AnyMechanic, Link } from './mechanic.ts';
import type { OfficeRules } from './office.ts';

/** What is wrong with a version's floor, in sentences for whoever drew it. Empty for one that can be played. */
export function floorProblems(rules: OfficeRules, known: readonly AnyMechanic[]): string[] {
  const unreadable = planProblems(rules.floorPlan, rules.legend);
  if (unreadable.length > 0) return unreadable;
  const floor = parseFloor(rules.floorPlan, rules.legend);
  const mechanics = pickMechanics(known, rules.mechanics);
  const layouts = mechanics.flatMap((mechanic) => mechanic.layouts?.(floor) ?? []);
  return [
    ...seatProblems(rules, floor),
    ...doorProblems(rules, floor),
    ...new Set(
      (layouts.length > 0 ? layouts : [floor]).flatMap((layout) =>
        reachProblems(
          layout,
          mechanics.flatMap((mechanic) => mechanic.links?.(layout) ?? []),
        ),
      ),
    ),
    ...mechanics.flatMap((mechanic) => mechanic.floorProblems?.(rules, floor) ?? []),
  ];
}

function seatProblems({ seats }: OfficeRules, { starts }: Floor): string[] {
  if (!Number.isInteger(seats) || seats < 1 || seats > MOST_SEATS)
    return [`A floor has 1 to ${MOST_SEATS} seats, not ${seats}.`];
  return starts.length < seats ? [`${seats} seats need a start (@) each, and the floor has ${starts.length}.`] : [];
}

function doorProblems({ door }: OfficeRules, floor: Floor): string[] {
  if (!door) return [];
  const [x, z] = [door.column * TILE + TILE / 2, door.row * TILE + TILE / 2];
  const subject = `The door, at ${describePlace(door)},`;
  if (!isInside(floor, x, z) || !fits(floor, x, z, 1)) return [`${subject} is not on a free tile.`];
  return isInside(floor, x, z - TILE) && isInside(floor, x - TILE, z)
    ? [`${subject} has no wall above it or to its left.`]
    : [];
}

function reachProblems(floor: Floor, links: readonly Link[]): string[] {
  const freeBeside = (point: Readonly<Point>): number[] =>
    sidesOf(point).flatMap((side) => (fits(floor, side.x, side.z, 1) ? [tileAt(floor, side)] : []));
  const onwardFrom = (tile: number): number[] => [
    ...freeBeside(centreOf(floor, tile)),
    ...links.flatMap(({ from, to }) => (from === tile ? [to] : [])),
  ];
  const start = tileAt(floor, floor.start);
  const reached = spread(start, onwardFrom);
  const entrances = new Map<number, number[]>();
  for (const from of reached)
    for (const to of onwardFrom(from)) entrances.set(to, [...(entrances.get(to) ?? []), from]);
  const returning = spread(start, (tile) => entrances.get(tile) ?? []);

  const outOfReach = (what: string, point: Readonly<Point>): string =>
    `The ${what} at ${describePlace(placeOf(point))} is out of reach.`;
  const fixtures = (['printer', 'cabinet', 'coffee-machine'] as const)
    .flatMap((kind) => fixturesOf(floor, kind))
    .filter((fixture) => !freeBeside(fixture).some((tile) => reached.has(tile)))
    .map((fixture) => outOfReach(fixture.kind.replace('-', ' '), fixture));
  // Anybody may be put on any free tile, and would be shut in. One tile is enough to find the room.
  const shutIn = floor.freeTiles.find((tile) => !reached.has(tile));
  if (shutIn !== undefined) return [...fixtures, outOfReach('floor', centreOf(floor, shutIn))];
  // A link may lead one way only.
  const trap = floor.freeTiles.find((tile) => !returning.has(tile));
  if (trap === undefined) return fixtures;
  return [...fixtures, `There is no way back from ${describePlace(placeOf(centreOf(floor, trap)))}.`];
}

/** Every tile that some number of moves leads to. */
function spread(first: number, movesFrom: (tile: number) => readonly number[]): Set<number> {
  const tiles = new Set([first]);
  for (const tile of tiles) for (const next of movesFrom(tile)) tiles.add(next);
  return tiles;
}
