import type { RandomStream } from '@out-of-order/engine';
import { createStream, randomBelow, randomBetween } from '@out-of-order/engine';

const COLUMNS = 16;
const ROWS = 12;
const ISLANDS = 4;
const PRINTERS_ON_EDGES = 5;
/** Free tiles between any two things, so that every route is at least this wide. */
const GAP = 2;
/** In tiles along the grid, so that neither cabinet serves the whole floor. */
const CABINETS_APART = 12;
const TRIES = 40;

interface Block {
  readonly symbol: string;
  readonly x: number;
  readonly z: number;
  readonly width: number;
  readonly depth: number;
}

const single = (symbol: string, x: number, z: number): Block => ({ symbol, x, z, width: 1, depth: 1 });

const CORNERS = [
  single('*', 0, 0),
  single('K', COLUMNS - 2, 0),
  single('*', COLUMNS - 1, 0),
  single('*', 0, ROWS - 1),
  single('*', COLUMNS - 1, ROWS - 1),
];

/** The day's floor, with as many printers and cabinets as the ranked one. Released replays depend on every draw here. */
export function generateFloorPlan(seed: number): string[] {
  const stream = createStream(seed, 'floor');
  let blocks = furnish(stream);
  while (!blocks) blocks = furnish(stream);

  const covers = (x: number, z: number) => (block: Block) => gapBetween(block, single('.', x, z)) < 0;
  return Array.from({ length: ROWS }, (_, z) =>
    Array.from({ length: COLUMNS }, (_, x) => blocks.find(covers(x, z))?.symbol ?? '.').join(''),
  );
}

/** Undefined if the pieces did not all fit. */
function furnish(stream: RandomStream): Block[] | undefined {
  const blocks = [...CORNERS];
  const place = (draw: () => Block, gap = GAP): Block | undefined => {
    for (let tries = 0; tries < TRIES; tries++) {
      const block = draw();
      if (blocks.some((other) => gapBetween(block, other) < gap)) continue;
      blocks.push(block);
      return block;
    }
    return undefined;
  };

  const onEdge = (symbol: string) => (): Block => {
    const along = randomBelow(stream, COLUMNS + ROWS);
    const isFar = randomBelow(stream, 2) === 1;
    return along < COLUMNS
      ? single(symbol, along, isFar ? ROWS - 1 : 0)
      : single(symbol, isFar ? COLUMNS - 1 : 0, along - COLUMNS);
  };
  const inside = (symbol: string, width: number, depth: number): Block => ({
    symbol,
    width,
    depth,
    x: randomBetween(stream, GAP, COLUMNS - GAP - width),
    z: randomBetween(stream, GAP, ROWS - GAP - depth),
  });

  const [first, second] = [place(onEdge('C')), place(onEdge('C'))];
  if (!first || !second || Math.abs(first.x - second.x) + Math.abs(first.z - second.z) < CABINETS_APART)
    return undefined;
  const rest = [
    ...Array.from({ length: ISLANDS }, () => place(() => inside('D', randomBetween(stream, 2, 3), 2))),
    place(() => inside('P', 1, 1)),
    ...Array.from({ length: PRINTERS_ON_EDGES }, () => place(onEdge('P'))),
    place(() => inside('@', 1, 1), 1),
  ];
  return rest.every(Boolean) ? blocks : undefined;
}

/** Free tiles between two blocks, on the axis where there are more. Negative if they overlap. */
function gapBetween(a: Block, b: Block): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.z - b.z - b.depth, b.z - a.z - a.depth);
}
