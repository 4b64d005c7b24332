// Which gates a bot can reach before they shut: from where it stands, or else from a plate.
import { type Floor, isOpen, type Point, sidesOf, TILE, tileAt } from '../floor.ts';
import type { Gate, Link } from '../mechanic.ts';
import type { TileRoute } from './floor-map.ts';

/** What gates make of a floor, for one bot at one moment. */
export interface Passage {
  /** Whether each tile of a gate may be crossed. */
  readonly isClear: ReadonlyMap<number, boolean>;
  /** From a plate to the tiles beside its gate. */
  readonly runs: readonly (Link & { readonly cost: number })[];
}

export interface Runner {
  readonly body: Readonly<Point>;
  /** How far they can get in some steps, setting off now, or when they are ready. */
  reachNow(steps: number): number;
  reachAtBest(steps: number): number;
  /** The way to a gate, over a floor on which every gate is clear. */
  routeTo(gate: Gate): TileRoute;
}

/** A passage that makes no use of plates. */
export function passageWith(gates: readonly Gate[], isClear: (tile: number) => boolean): Passage {
  return { isClear: new Map(gates.flatMap(({ leaves }) => leaves.map(({ tile }) => [tile, isClear(tile)]))), runs: [] };
}

export function passageFor(runner: Runner, gates: readonly Gate[], floor: Floor): Passage {
  const isClear = new Map<number, boolean>();
  const runs = gates.flatMap((gate) => {
    const route = runner.routeTo(gate);
    const isInReach = gate.openFor > 0 && route.distanceFrom(runner.body) <= runner.reachNow(gate.openFor);
    for (const { tile } of gate.leaves) isClear.set(tile, isInReach);
    if (isInReach) return [];
    const beside = gate.leaves.flatMap(sidesOf).filter((side) => isOpen(floor, side));
    const ends = beside.map((side) => tileAt(floor, side)).filter((tile) => !isClear.has(tile));
    return gate.plates
      .filter(({ tile }) => route.costFrom(tile) <= runner.reachAtBest(gate.lingers))
      .flatMap(({ tile }) => ends.map((to) => ({ from: tile, to, cost: route.costFrom(tile) + 2 * TILE })));
  });
  return { isClear, runs };
}

/** The same for two passages only if they give the same routes. */
export function nameOfPassage({ isClear, runs }: Passage): string {
  return `${[...isClear.values()]} ${runs.map(({ from }) => from)}`;
}
