const TILE_BITS = 12;

/** Positions are whole numbers, with this many units to a tile. */
export const TILE = 1 << TILE_BITS;

/** On the floor, x runs along a plan's rows and z down its columns. */
export interface Point {
  x: number;
  z: number;
}

const FIXTURE_SYMBOLS = { P: 'printer', C: 'cabinet', D: 'desk', '*': 'plant', K: 'coffee-machine' } as const;

/** Something that fills one tile. Its position is the tile's centre. */
export interface Fixture extends Readonly<Point> {
  readonly kind: (typeof FIXTURE_SYMBOLS)[keyof typeof FIXTURE_SYMBOLS];
}

export interface Floor {
  readonly columns: number;
  readonly rows: number;
  readonly start: Readonly<Point>;
  readonly fixtures: readonly Fixture[];
  /** Tile numbers, counted row by row. */
  readonly freeTiles: readonly number[];
  /** 1 for each tile that is free, row by row, inside a border of zeros that stands for the edges. */
  readonly open: Uint8Array;
}

/** Reads a plan in which `.` is free, `@` is the start, and the other symbols are fixtures. */
export function parseFloor(plan: readonly string[]): Floor {
  const size = { columns: plan[0]?.length ?? 0, rows: plan.length };
  const symbols = [...plan.join('')];
  const open = new Uint8Array((size.columns + 2) * (size.rows + 2));
  const fixtures: Fixture[] = [];
  const freeTiles: number[] = [];
  if (plan.some((row) => row.length !== size.columns)) throw new RangeError('A floor plan must be a rectangle.');
  if (!symbols.includes('@')) throw new RangeError('A floor plan needs a start (@).');
  symbols.forEach((symbol, tile) => {
    const { x, z } = centreOf(size, tile);
    if (isFixtureSymbol(symbol)) {
      fixtures.push({ kind: FIXTURE_SYMBOLS[symbol], x, z });
    } else if (symbol === '.' || symbol === '@') {
      freeTiles.push(tile);
      open[cellAt(size.columns, x, z)] = 1;
    } else {
      throw new RangeError(`A floor plan cannot hold "${symbol}".`);
    }
  });
  return {
    columns: size.columns,
    rows: size.rows,
    start: centreOf(size, symbols.indexOf('@')),
    fixtures,
    freeTiles,
    open,
  };
}

export function centreX(floor: Pick<Floor, 'columns'>, tile: number): number {
  return (tile % floor.columns) * TILE + (TILE >> 1);
}

export function centreZ(floor: Pick<Floor, 'columns'>, tile: number): number {
  return ((tile / floor.columns) | 0) * TILE + (TILE >> 1);
}

export function tileAt(floor: Pick<Floor, 'columns'>, { x, z }: Readonly<Point>): number {
  return (z >> TILE_BITS) * floor.columns + (x >> TILE_BITS);
}

export function centreOf(floor: Pick<Floor, 'columns'>, tile: number): Point {
  return { x: centreX(floor, tile), z: centreZ(floor, tile) };
}

/** Whether a square body, narrower than a tile, is clear of every fixture and edge. */
export function fits(floor: Floor, x: number, z: number, radius: number): boolean {
  const { open, columns } = floor;
  const left = x - radius;
  const right = x + radius - 1;
  const back = z - radius;
  const front = z + radius - 1;
  return (
    open[cellAt(columns, left, back)] === 1 &&
    open[cellAt(columns, right, back)] === 1 &&
    open[cellAt(columns, left, front)] === 1 &&
    open[cellAt(columns, right, front)] === 1
  );
}

/** Whether a move along one axis takes a body's leading edge onto another tile. Only then can anything block it. */
export function entersTile(from: number, delta: number, radius: number): boolean {
  const edge = delta > 0 ? from + radius - 1 : from - radius;
  return edge >> TILE_BITS !== (edge + delta) >> TILE_BITS;
}

/** Where, along one axis, a body rests against the tile that blocked its move from `from` by `delta`. */
export function restAgainst(from: number, delta: number, radius: number): number {
  return delta > 0
    ? (((from + delta + radius - 1) >> TILE_BITS) << TILE_BITS) - radius
    : ((((from + delta - radius) >> TILE_BITS) + 1) << TILE_BITS) + radius;
}

export function isWithin(point: Readonly<Point>, x: number, z: number, distance: number): boolean {
  const dx = x - point.x;
  const dz = z - point.z;
  // The box test settles most calls, and keeps the squares below within small integers.
  return Math.abs(dx) < distance && Math.abs(dz) < distance && dx * dx + dz * dz < distance * distance;
}

function cellAt(columns: number, x: number, z: number): number {
  return ((z >> TILE_BITS) + 1) * (columns + 2) + (x >> TILE_BITS) + 1;
}

function isFixtureSymbol(symbol: string): symbol is keyof typeof FIXTURE_SYMBOLS {
  return symbol in FIXTURE_SYMBOLS;
}
