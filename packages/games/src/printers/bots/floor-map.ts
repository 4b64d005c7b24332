// Routes over a floor whose tiles differ: some carry, some slow, some go one way, and some open and close.
// Costs are in floor units, as long as a walk over plain floor that takes the same time.
import { centreOf, type Floor, isOpen, type Point, TILE, tileAt } from '../floor.ts';
import type { Link } from '../mechanic.ts';

const DIAGONAL_EXTRA = Math.sqrt(2) - 1;
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dz) => ({ dx, dz })));

/** How many times longer than plain floor a tile takes in a direction, or undefined where nothing special holds. */
export type Crossing = (tile: number, dx: number, dz: number) => number | undefined;

interface Edge extends Link {
  readonly cost: number;
  readonly isShortcut: boolean;
}

/** A place at which a route may end. */
export interface Goal extends Readonly<Point> {
  /** How near a body must come, along each axis. */
  readonly range: number;
}

interface Ending {
  readonly goal: Goal;
  /** What is still to be walked after it. */
  readonly onward: number;
}

/** Every move from tile to tile, in one layout of a floor. */
export class FloorMap {
  readonly floor: Floor;
  readonly #exits: Edge[][];
  readonly #entrances: Edge[][];

  constructor(floor: Floor, crossing: Crossing, shortcuts: readonly (Link & { readonly cost: number })[]) {
    this.floor = floor;
    const pace = (tile: number | undefined, dx: number, dz: number): number =>
      tile === undefined ? Infinity : (crossing(tile, dx, dz) ?? (isOpen(floor, centreOf(floor, tile)) ? 1 : Infinity));
    this.#exits = Array.from({ length: floor.columns * floor.rows }, (_, from) =>
      AROUND.flatMap(({ dx, dz }) => {
        const to = this.#beside(from, dx, dz);
        if (to === undefined || to === from) return [];
        // A body that cuts a corner brushes both tiles beside it.
        const brushed = dx * dz === 0 ? [] : [this.#beside(from, dx, 0), this.#beside(from, 0, dz)];
        const paces = [from, to, ...brushed].map((tile) => pace(tile, dx, dz));
        const cost = (walkBetween(dx * TILE, dz * TILE) * paces.reduce((sum, each) => sum + each)) / paces.length;
        return cost < Infinity ? [{ from, to, cost, isShortcut: false }] : [];
      }),
    );
    for (const shortcut of shortcuts) this.#exits[shortcut.from]?.push({ ...shortcut, isShortcut: true });
    this.#entrances = this.#exits.map(() => []);
    for (const edge of this.#exits.flat()) this.#entrances[edge.to]?.push(edge);
  }

  /** The way to the best of some goals, for somebody who will then take the route `onward`. */
  routeTo(goals: readonly Goal[], onward?: TileRoute): TileRoute {
    const costs = new Float64Array(this.#exits.length).fill(Infinity);
    const endings = new Map<number, Ending>();
    for (const goal of goals) {
      for (const tile of this.tilesAt(goal)) {
        const centre = centreOf(this.floor, tile);
        const ending = { goal, onward: onward?.costFrom(tile) ?? 0 };
        const cost = gapTo(goal, centre) + ending.onward;
        if (cost >= (costs[tile] as number)) continue;
        costs[tile] = cost;
        endings.set(tile, ending);
      }
    }
    const frontier = [...endings.keys()];
    for (const tile of frontier) {
      for (const { from, cost } of this.#entrances[tile] ?? []) {
        const total = cost + (costs[tile] as number);
        if (total >= (costs[from] as number)) continue;
        costs[from] = total;
        frontier.push(from);
      }
    }
    return new TileRoute(this.floor, this.#exits, costs, endings);
  }

  /** The tiles from which a goal is met. */
  tilesAt(goal: Goal): number[] {
    const tile = tileAt(this.floor, goal);
    const near = goal.range < TILE / 2 ? [tile] : AROUND.flatMap(({ dx, dz }) => this.#beside(tile, dx, dz) ?? []);
    return near.filter((each) => this.#exits[each]?.length);
  }

  #beside(tile: number, dx: number, dz: number): number | undefined {
    const { columns, rows } = this.floor;
    const [column, row] = [(tile % columns) + dx, Math.floor(tile / columns) + dz];
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined;
  }
}

/** What it costs to reach a goal from each tile, and which way to go. */
export class TileRoute {
  readonly #floor: Floor;
  readonly #exits: readonly (readonly Edge[])[];
  readonly #costs: Float64Array;
  readonly #endings: ReadonlyMap<number, Ending>;

  constructor(floor: Floor, exits: readonly Edge[][], costs: Float64Array, endings: ReadonlyMap<number, Ending>) {
    this.#floor = floor;
    this.#exits = exits;
    this.#costs = costs;
    this.#endings = endings;
  }

  costFrom(tile: number): number {
    return this.#costs[tile] ?? Infinity;
  }

  distanceFrom(body: Readonly<Point>): number {
    return this.nextFrom(body).cost;
  }

  /** The place to head straight for, and the whole cost by way of it. There is no place if there is no way. */
  nextFrom(body: Readonly<Point>): { readonly goal: Goal | undefined; readonly cost: number } {
    const tile = tileAt(this.#floor, body);
    const centre = centreOf(this.#floor, tile);
    const ending = this.#endings.get(tile);
    let goal = ending?.goal;
    let cost = ending ? gapTo(ending.goal, body) + ending.onward : Infinity;
    for (const edge of this.#exits[tile] ?? []) {
      // Only downhill, so that two tiles never send a body back and forth.
      if (this.costFrom(edge.to) >= this.costFrom(tile)) continue;
      const { x, z } = edge.isShortcut ? centre : centreOf(this.#floor, edge.to);
      const next = { x, z, range: 0 };
      const walk = edge.isShortcut
        ? gapTo(next, body) + edge.cost
        : (edge.cost * gapTo(next, body)) / gapTo(next, centre);
      if (walk + this.costFrom(edge.to) < cost) {
        goal = next;
        cost = walk + this.costFrom(edge.to);
      }
    }
    return { goal, cost };
  }
}

/** The walk that is left before a body meets a goal, if nothing is in the way. */
export function gapTo({ x, z, range }: Goal, body: Readonly<Point>): number {
  return walkBetween(Math.max(0, Math.abs(x - body.x) - range), Math.max(0, Math.abs(z - body.z) - range));
}

/** A player walks in eight directions. */
function walkBetween(dx: number, dz: number): number {
  return Math.max(Math.abs(dx), Math.abs(dz)) + DIAGONAL_EXTRA * Math.min(Math.abs(dx), Math.abs(dz));
}
