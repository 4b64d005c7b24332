import { type Floor, fits, type Point, TILE } from '../floor.ts';
import { type OfficeRules, touches } from '../office.ts';

const CELLS_PER_TILE = 4;
const CELL = TILE / CELLS_PER_TILE;
const DIAGONAL = Math.round(CELL * Math.sqrt(2));
const UNREACHED = 1_000_000;

const NEIGHBOURS = [-1, 0, 1].flatMap((dx) =>
  [-1, 0, 1].filter((dz) => dx !== 0 || dz !== 0).map((dz) => ({ dx, dz, length: dx * dz === 0 ? CELL : DIAGONAL })),
);

/** The walking distance to one place from everywhere on the floor, kept on a grid finer than the tiles. */
export class Route {
  readonly #width: number;
  readonly #distances: Int32Array;

  /** The route ends wherever a body touches `target`. */
  constructor(target: Readonly<Point>, floor: Floor, rules: OfficeRules) {
    this.#width = floor.columns * CELLS_PER_TILE + 1;
    const cells = this.#width * (floor.rows * CELLS_PER_TILE + 1);
    const distances = new Int32Array(cells).fill(UNREACHED);
    this.#distances = distances;
    const points = Array.from({ length: cells }, (_, cell) => ({
      x: (cell % this.#width) * CELL,
      z: Math.floor(cell / this.#width) * CELL,
    }));
    // A slightly thinner body keeps the grid points that lie right beside a wall.
    const walkable = points.map(({ x, z }) => fits(floor, x, z, Math.min(CELL, rules.bodyRadius)));
    const frontier = points.flatMap((point, cell) => (walkable[cell] && touches(point, target, rules) ? [cell] : []));
    for (const cell of frontier) distances[cell] = 0;
    for (const cell of frontier) {
      for (const { dx, dz, length } of NEIGHBOURS) {
        const next = cell + dz * this.#width + dx;
        const distance = this.#at(cell) + length;
        if (!walkable[next] || distance >= this.#at(next)) continue;
        distances[next] = distance;
        frontier.push(next);
      }
    }
  }

  /** Blends the four grid points around `point`. */
  distanceFrom({ x, z }: Readonly<Point>): number {
    const cell = Math.floor(z / CELL) * this.#width + Math.floor(x / CELL);
    const acrossX = (x % CELL) / CELL;
    const acrossZ = (z % CELL) / CELL;
    const back = this.#at(cell) * (1 - acrossX) + this.#at(cell + 1) * acrossX;
    const front = this.#at(cell + this.#width) * (1 - acrossX) + this.#at(cell + this.#width + 1) * acrossX;
    return back * (1 - acrossZ) + front * acrossZ;
  }

  #at(cell: number): number {
    return this.#distances[cell] ?? UNREACHED;
  }
}
