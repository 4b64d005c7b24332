import { createStream, type RandomStream, randomBelow, randomBetween } from '@out-of-order/engine';
import { type Place, TILE, tiles } from './floor.ts';

/** The figures of a rectangular floor with two cabinets and one start, which a seed furnishes. Lengths are in tiles. */
export interface FloorGenerator {
  readonly columns: number;
  readonly rows: number;
  /** What stands in the same place on every floor. */
  readonly fixed: readonly (Place & { readonly symbol: string })[];
  /** Blocks of desks. */
  readonly islands: {
    readonly count: number;
    readonly narrowest: number;
    readonly widest: number;
    readonly depth: number;
  };
  readonly printersInside: number;
  readonly printersOnEdges: number;
  /** Free tiles between any two things, so that every route is at least this wide. */
  readonly gap: number;
  readonly gapAtStart: number;
  /** Along the grid, so that neither cabinet serves the whole floor. */
  readonly cabinetsApart: number;
  /**
   * In floor units: the mean trip from one printer to another by way of a cabinet, which is the walk between two fixes.
   * It decides how long a good player lasts. Left out, any trip will do.
   */
  readonly meanTrip?: { readonly shortest: number; readonly longest: number };
  /** In floor units, from its nearer cabinet. A remote printer makes a floor hard, however short the mean trip. */
  readonly farthestPrinter?: number;
  /** After so many places that are taken, the whole floor is started again. */
  readonly triesPerPiece: number;
}

/** Far more than figures that can be met ever need. It turns an endless search into an error. */
const MOST_ATTEMPTS = 10_000;

/** How much longer a tile's diagonal is than its side. */
const DIAGONAL_EXTRA = tiles(0.4);

interface Block {
  readonly symbol: string;
  readonly x: number;
  readonly z: number;
  readonly width: number;
  readonly depth: number;
}

const single = (symbol: string, x: number, z: number): Block => ({ symbol, x, z, width: 1, depth: 1 });

/** Released replays depend on the order of the draws here. Throws if the pieces never fit. */
export function generateFloorPlan(generator: FloorGenerator, seed: number): string[] {
  const { columns, rows } = generator;
  const stream = createStream(seed, 'floor');
  let blocks = furnish(generator, stream);
  for (let attempts = 1; !blocks; attempts++) {
    if (attempts === MOST_ATTEMPTS) throw new RangeError(`The pieces do not fit on a floor of ${columns} by ${rows}.`);
    blocks = furnish(generator, stream);
  }

  const covers = (x: number, z: number) => (block: Block) => gapBetween(block, single('.', x, z)) < 0;
  return Array.from({ length: rows }, (_, z) =>
    Array.from({ length: columns }, (_, x) => blocks.find(covers(x, z))?.symbol ?? '.').join(''),
  );
}

/** Undefined if the pieces did not all fit, or made a floor that is too easy or too hard. */
function furnish(generator: FloorGenerator, stream: RandomStream): Block[] | undefined {
  const { columns, rows, gap, islands } = generator;
  const blocks = generator.fixed.map(({ symbol, column, row }) => single(symbol, column, row));
  const place = (draw: () => Block, leastGap = gap): Block | undefined => {
    for (let tries = 0; tries < generator.triesPerPiece; tries++) {
      const block = draw();
      if (blocks.some((other) => gapBetween(block, other) < leastGap)) continue;
      blocks.push(block);
      return block;
    }
    return undefined;
  };

  const onEdge = (symbol: string) => (): Block => {
    const along = randomBelow(stream, columns + rows);
    const isFar = randomBelow(stream, 2) === 1;
    return along < columns
      ? single(symbol, along, isFar ? rows - 1 : 0)
      : single(symbol, isFar ? columns - 1 : 0, along - columns);
  };
  const inside = (symbol: string, width: number, depth: number): Block => ({
    symbol,
    width,
    depth,
    x: randomBetween(stream, gap, columns - gap - width),
    z: randomBetween(stream, gap, rows - gap - depth),
  });

  const [first, second] = [place(onEdge('C')), place(onEdge('C'))];
  if (!first || !second || Math.abs(first.x - second.x) + Math.abs(first.z - second.z) < generator.cabinetsApart)
    return undefined;
  const rest = [
    ...Array.from({ length: islands.count }, () =>
      place(() => inside('D', randomBetween(stream, islands.narrowest, islands.widest), islands.depth)),
    ),
    ...Array.from({ length: generator.printersInside }, () => place(() => inside('P', 1, 1))),
    ...Array.from({ length: generator.printersOnEdges }, () => place(onEdge('P'))),
    place(() => inside('@', 1, 1), generator.gapAtStart),
  ];
  return rest.every(Boolean) && isFair(generator, blocks) ? blocks : undefined;
}

function isFair({ meanTrip, farthestPrinter = Infinity }: FloorGenerator, blocks: readonly Block[]): boolean {
  const printers = blocks.filter(({ symbol }) => symbol === 'P');
  const cabinets = blocks.filter(({ symbol }) => symbol === 'C');
  if (printers.some((printer) => cabinets.every((cabinet) => walkBetween(printer, cabinet) > farthestPrinter)))
    return false;
  if (!meanTrip) return true;
  const trips = printers.flatMap((from, index) =>
    printers
      .slice(index + 1)
      .map((to) => Math.min(...cabinets.map((cabinet) => walkBetween(from, cabinet) + walkBetween(cabinet, to)))),
  );
  const total = trips.reduce((sum, trip) => sum + trip, 0);
  return total >= meanTrip.shortest * trips.length && total <= meanTrip.longest * trips.length;
}

/** In floor units, in the eight directions that a player has. Routes are wide, so desks add little to it. */
function walkBetween(a: Block, b: Block): number {
  const [acrossX, acrossZ] = [Math.abs(a.x - b.x), Math.abs(a.z - b.z)];
  return Math.max(acrossX, acrossZ) * TILE + Math.min(acrossX, acrossZ) * DIAGONAL_EXTRA;
}

/** Free tiles between two blocks, on the axis where there are more. Negative if they overlap. */
function gapBetween(a: Block, b: Block): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.z - b.z - b.depth, b.z - a.z - a.depth);
}
