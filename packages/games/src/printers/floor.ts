import { STEPS_PER_SECOND } from '@out-of-order/engine';

const TILE_BITS = 12;

/** Positions are whole numbers, with this many units to a tile. */
export const TILE = 1 << TILE_BITS;

/** The most rows, and the most columns. On a larger floor a printer would be too small to see on a phone. */
export const LONGEST_SIDE = 32;

export const tiles = (count: number): number => Math.round(count * TILE);
export const tilesPerSecond = (count: number): number => Math.round((count * TILE) / STEPS_PER_SECOND);

/** On the floor, x runs along a plan's rows and z down its columns. */
export interface Point {
  x: number;
  z: number;
}

/** A tile's place in a plan, counted from 0. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

const FIXTURE_SYMBOLS = { P: 'printer', C: 'cabinet', D: 'desk', '*': 'plant', K: 'coffee-machine' } as const;
const FREE = '.';
const START = '@';
const OUTSIDE = ' ';

/** Something that fills one tile. Its position is the tile's centre. */
export interface Fixture extends Readonly<Point> {
  readonly kind: (typeof FIXTURE_SYMBOLS)[keyof typeof FIXTURE_SYMBOLS];
}

/** Symbols beyond the usual ones, which a run's mechanics give meaning to, and whether a body can stand on each. */
export type Legend = Readonly<Record<string, 'free' | 'solid'>>;

/** A tile that is drawn with one of a legend's symbols. Its position is the tile's centre. */
export interface Mark extends Readonly<Point> {
  readonly symbol: string;
  readonly tile: number;
}

export interface Floor {
  /** The size of the rectangle that holds the outline. */
  readonly columns: number;
  readonly rows: number;
  /** Where each seat starts, in reading order. */
  readonly starts: readonly Readonly<Point>[];
  /** The first of `starts`. */
  readonly start: Readonly<Point>;
  readonly fixtures: readonly Fixture[];
  /** In reading order. */
  readonly marks: readonly Mark[];
  /** Tile numbers, counted row by row. */
  readonly freeTiles: readonly number[];
  /** 1 for each tile that is free now, row by row, inside a border of zeros that stands for the edges. */
  readonly open: Uint8Array;
  /** Like `open`, with a 1 for each tile within the outline, free or not. */
  readonly inside: Uint8Array;
}

export function describePlace({ column, row }: Place): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** Why a plan cannot be read. Empty for one that can. */
export function planProblems(plan: readonly string[], legend: Legend = {}): string[] {
  const { columns, rows } = sizeOf(plan);
  if (Math.max(columns, rows) > LONGEST_SIDE)
    return [`The floor is ${columns} by ${rows} tiles, and a side is at most ${LONGEST_SIDE}.`];
  const strangers = plan.flatMap((symbols, row) =>
    [...symbols].flatMap((symbol, column) =>
      isFixtureSymbol(symbol) || symbol in legend || [FREE, START, OUTSIDE].includes(symbol)
        ? []
        : [`A floor plan cannot hold "${symbol}", at ${describePlace({ column, row })}.`],
    ),
  );
  return plan.some((row) => row.includes(START)) ? strangers : [...strangers, `A floor plan needs a start (${START}).`];
}

/**
 * Reads a plan in which `.` is free, `@` is a start, and the other symbols are fixtures.
 * A space, and whatever lies past the end of a short row, is outside the office.
 */
export function parseFloor(plan: readonly string[], legend: Legend = {}): Floor {
  const problems = planProblems(plan, legend);
  if (problems.length > 0) throw new RangeError(problems.join(' '));
  const { columns, rows } = sizeOf(plan);
  const open = new Uint8Array((columns + 2) * (rows + 2));
  const inside = new Uint8Array(open.length);
  const starts: Point[] = [];
  const fixtures: Fixture[] = [];
  const marks: Mark[] = [];
  const freeTiles: number[] = [];
  [...plan.map((row) => row.padEnd(columns, OUTSIDE)).join('')].forEach((symbol, tile) => {
    if (symbol === OUTSIDE) return;
    const { x, z } = centreOf({ columns }, tile);
    inside[cellAt(columns, x, z)] = 1;
    if (symbol === START) starts.push({ x, z });
    if (symbol in legend) marks.push({ symbol, tile, x, z });
    if (isFixtureSymbol(symbol)) {
      fixtures.push({ kind: FIXTURE_SYMBOLS[symbol], x, z });
    } else if (legend[symbol] !== 'solid') {
      freeTiles.push(tile);
      open[cellAt(columns, x, z)] = 1;
    }
  });
  return { columns, rows, starts, start: starts[0] as Point, fixtures, marks, freeTiles, open, inside };
}

export function fixturesOf({ fixtures }: Floor, kind: Fixture['kind']): Fixture[] {
  return fixtures.filter((fixture) => fixture.kind === kind);
}

/** The marks that are drawn with any of `symbols`. */
export function marksOf({ marks }: Floor, symbols: string): Mark[] {
  return marks.filter(({ symbol }) => symbols.includes(symbol));
}

export function isOpen({ columns, open }: Floor, { x, z }: Readonly<Point>): boolean {
  return open[cellAt(columns, x, z)] === 1;
}

/** For a door or a shelf that moves. The caller sees to it that nobody is on a tile that closes. */
export function setOpen({ columns, open }: Floor, { x, z }: Readonly<Point>, isFree: boolean): void {
  open[cellAt(columns, x, z)] = Number(isFree);
}

export function tileOf({ columns }: Pick<Floor, 'columns'>, { column, row }: Place): number {
  return row * columns + column;
}

export function placeOf({ x, z }: Readonly<Point>): Place {
  return { column: x >> TILE_BITS, row: z >> TILE_BITS };
}

/** Whether a point, which may lie anywhere, is within the floor's outline. */
export function isInside({ columns, inside }: Floor, x: number, z: number): boolean {
  return x >= 0 && x < columns * TILE && inside[cellAt(columns, x, z)] === 1;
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

/** The four points that lie a tile away along the grid. */
export function sidesOf({ x, z }: Readonly<Point>): Point[] {
  return [
    { x: x - TILE, z },
    { x: x + TILE, z },
    { x, z: z - TILE },
    { x, z: z + TILE },
  ];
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
  // `radius - 1` going forwards and `-radius` going back, with no branch in the server's hottest loop.
  const edge = from + ((radius - 1) ^ (delta >> 31));
  return edge >> TILE_BITS !== (edge + delta) >> TILE_BITS;
}

/** Where, along one axis, a body rests against the tile that blocked its move from `from` by `delta`. */
export function restAgainst(from: number, delta: number, radius: number): number {
  return delta > 0
    ? (((from + delta + radius - 1) >> TILE_BITS) << TILE_BITS) - radius
    : ((((from + delta - radius) >> TILE_BITS) + 1) << TILE_BITS) + radius;
}

export function isWithin(point: Readonly<Point>, x: number, z: number, distance: number): boolean {
  return isShorterThan(x - point.x, z - point.z, distance);
}

/** Loops that run on every step call this directly: it is quicker than `isWithin`, which meets every kind of body. */
export function isShorterThan(dx: number, dz: number, distance: number): boolean {
  // The box test settles most calls, and keeps the squares below within small integers.
  return Math.abs(dx) < distance && Math.abs(dz) < distance && dx * dx + dz * dz < distance * distance;
}

function cellAt(columns: number, x: number, z: number): number {
  return ((z >> TILE_BITS) + 1) * (columns + 2) + (x >> TILE_BITS) + 1;
}

function sizeOf(plan: readonly string[]): Pick<Floor, 'columns' | 'rows'> {
  return { columns: plan.reduce((widest, row) => Math.max(widest, row.length), 0), rows: plan.length };
}

function isFixtureSymbol(symbol: string): symbol is keyof typeof FIXTURE_SYMBOLS {
  return symbol in FIXTURE_SYMBOLS;
}
