// After a warning, every shelf rolls to the other end of its rail. It waits for anybody who is in its way.
import type { EmitOf } from '@out-of-order/engine';
import { describePlace, type Floor, isOpen, type Mark, marksOf, type Point, placeOf, setOpen, TILE } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Office } from '../office.ts';
import { type Bodies, isAnybodyOn, NOBODY, overlaps } from './bodies.ts';
import type { DroppedWrench, DroppedWrenchPiece } from './dropped-wrenches.ts';

export interface ShelfFigures {
  readonly shelves: {
    /** When they first set off, and how long it is from each time to the next. */
    readonly firstAt: number;
    readonly every: number;
    readonly warnedFor: number;
    readonly stepsPerTile: number;
  };
}

export interface RailTile extends Mark {
  /** Free floor beside it, so that there is always a way off the rail. */
  readonly aside: Readonly<Point> | undefined;
}

export interface Shelf {
  /** From the end at which the shelf starts. */
  readonly rail: readonly RailTile[];
  /** In tiles. */
  readonly length: number;
  /** The first tile of the rail that it stands on, or that it is rolling to. */
  place: number;
  /** While it rolls, 1 up the rail or -1 down it. */
  way: number;
  /** Steps until it stands at `place`. */
  rollsFor: number;
  /** Whether somebody is in its way. */
  isWaiting: boolean;
}

export interface ShelfPiece {
  readonly shelves: readonly Shelf[];
  readonly stacks: {
    /** Whether the shelves belong at the far ends of their rails now. */
    isSwapped: boolean;
    swapsIn: number;
    isSettled: boolean;
  };
}

export interface ShelfEvents {
  'shelves-announced': [];
  'shelves-swapped': [];
  'shelf-waited': [shelf: number];
  'shelf-stopped': [shelf: number];
}

type Others = Bodies & Partial<DroppedWrenchPiece>;
type State = Office<ShelfFigures> & ShelfPiece & Others;

/** A capital is a shelf, and a small letter the rest of its rail. `X` runs along a row, and `Y` down a column. */
const AXES = [
  { symbols: 'Xx', dx: TILE, dz: 0 },
  { symbols: 'Yy', dx: 0, dz: TILE },
];
/** What a shelf's place costs a bot. It is finite, so that one who is caught there still has a way off. */
const IN_THE_WAY = 100;

export const shelves: Mechanic<ShelfFigures, ShelfPiece, ShelfEvents, Others> = {
  name: 'shelves',
  // No rail counts as free floor, so nobody is ever put down on one.
  legend: { X: 'solid', x: 'solid', Y: 'solid', y: 'solid' },

  layouts: (floor) =>
    [false, true].map((isSwapped) => {
      const layout = { ...floor, open: floor.open.slice() };
      for (const shelf of readShelves(floor)) park(layout, shelf, berthOf(shelf, isSwapped));
      return layout;
    }),

  floorProblems({ shelves: { every, warnedFor, firstAt, stepsPerTile } }, floor) {
    const all = readShelves(floor);
    if (all.length === 0) return ['Shelves need a rail (XXxx along a row, or YYyy down a column).'];
    const problems = all.flatMap(railProblems);
    if (problems.length > 0) return problems;
    const longestRoll = stepsPerTile * Math.max(...all.map(({ rail, length }) => rail.length - length));
    return stepsPerTile >= 1 && warnedFor >= 1 && warnedFor < Math.min(firstAt, every - longestRoll)
      ? []
      : ['Shelves need time to roll, and a warning before each time.'];
  },

  start({ floor, rules }) {
    const all = readShelves(floor);
    for (const shelf of all) park(floor, shelf, 0);
    return { shelves: all, stacks: { isSwapped: false, swapsIn: rules.shelves.firstAt, isSettled: true } };
  },

  step(state, emit) {
    const { stacks } = state;
    const { every, warnedFor } = state.rules.shelves;
    if (--stacks.swapsIn === warnedFor) emit('shelves-announced');
    if (stacks.swapsIn === 0) {
      stacks.isSwapped = !stacks.isSwapped;
      stacks.swapsIn = every;
      emit('shelves-swapped');
    } else if (stacks.isSettled) {
      return;
    }
    stacks.isSettled = true;
    for (let index = 0; index < state.shelves.length; index++) if (roll(state, index, emit)) stacks.isSettled = false;
  },

  invariants: ({ shelves: all, floor }) => ({
    'a shelf closes the tiles that it is on, and no others': all.every(({ rail, length, place, way }) =>
      rail.every(
        (tile, index) => isOpen(floor, tile) !== (covers(place, length, index) || covers(place - way, length, index)),
      ),
    ),
  }),

  advice: {
    layout: ({ shelves: all, stacks }) => all.map((shelf) => expectedPlace(shelf, stacks.isSwapped)).join(),
    crossing({ shelves: all, stacks }, tile) {
      for (const shelf of all) {
        const index = shelf.rail.findIndex((each) => each.tile === tile);
        if (index < 0) continue;
        return covers(expectedPlace(shelf, stacks.isSwapped), shelf.length, index) ? IN_THE_WAY : 1;
      }
      return undefined;
    },
  },
};

/** The first tile of its rail that a shelf rests on, in one layout or the other. */
export function berthOf({ rail, length }: Shelf, isSwapped: boolean): number {
  return isSwapped ? rail.length - length : 0;
}

/** A bot counts on a shelf getting to its berth, unless it is waiting: that may be for the bot's own line of interns. */
function expectedPlace(shelf: Shelf, isSwapped: boolean): number {
  return shelf.isWaiting ? shelf.place : berthOf(shelf, isSwapped);
}

function covers(place: number, length: number, index: number): boolean {
  return index >= place && index < place + length;
}

function park(floor: Floor, { rail, length }: Shelf, place: number): void {
  rail.forEach((tile, index) => {
    setOpen(floor, tile, !covers(place, length, index));
  });
}

/** It closes the tile ahead before it rolls, and opens the one behind after. Says whether it has further to go. */
function roll(state: State, index: number, emit: EmitOf<ShelfEvents>): boolean {
  const shelf = state.shelves[index] as Shelf;
  const { rail, length } = shelf;
  const way = Math.sign(berthOf(shelf, state.stacks.isSwapped) - shelf.place);
  if (shelf.rollsFor > 0) {
    if (--shelf.rollsFor > 0) return true;
    setOpen(state.floor, rail[shelf.way > 0 ? shelf.place - 1 : shelf.place + length] as RailTile, true);
    shelf.way = 0;
    if (way === 0) emit('shelf-stopped', index);
  }
  const wasWaiting = shelf.isWaiting;
  shelf.isWaiting = false;
  if (way === 0) return false;
  const ahead = rail[way > 0 ? shelf.place + length : shelf.place - 1] as RailTile;
  if (isAnybodyOn(state, ahead)) {
    shelf.isWaiting = true;
    if (!wasWaiting) emit('shelf-waited', index);
    return true;
  }
  sweep(state, ahead);
  setOpen(state.floor, ahead, false);
  shelf.place += way;
  shelf.way = way;
  shelf.rollsFor = state.rules.shelves.stepsPerTile;
  return true;
}

/** A wrench will not move for itself, so it is knocked off the rail. */
function sweep(state: State, tile: RailTile): void {
  const { droppedWrenches = NOBODY } = state;
  for (let index = 0; index < droppedWrenches.length; index++) {
    const wrench = droppedWrenches[index] as DroppedWrench;
    if (!tile.aside || !overlaps(state, wrench, tile)) continue;
    wrench.x = tile.aside.x;
    wrench.z = tile.aside.z;
  }
}

/** The floor must be as it was drawn, with every rail closed. */
function readShelves(floor: Floor): Shelf[] {
  return AXES.flatMap(({ symbols, dx, dz }) => {
    const marks = marksOf(floor, symbols);
    const markAt = (x: number, z: number): Mark | undefined => marks.find((mark) => mark.x === x && mark.z === z);
    return marks
      .filter(({ x, z }) => !markAt(x - dx, z - dz))
      .map((first) => {
        const rail: RailTile[] = [];
        for (let mark: Mark | undefined = first; mark; mark = markAt(mark.x + dx, mark.z + dz)) {
          const { x, z } = mark;
          const aside = [1, -1].map((side) => ({ x: (x + side * dz) | 0, z: (z + side * dx) | 0 }));
          rail.push({ ...mark, aside: aside.find((point) => isOpen(floor, point)) });
        }
        if (!isShelf(first)) rail.reverse();
        return { rail, length: rail.filter(isShelf).length, place: 0, way: 0, rollsFor: 0, isWaiting: false };
      });
  });
}

function isShelf({ symbol }: Mark): boolean {
  return symbol === 'X' || symbol === 'Y';
}

function railProblems({ rail, length }: Shelf): string[] {
  const subject = (tile: RailTile): string => `The rail at ${describePlace(placeOf(tile))}`;
  if (length === 0 || length === rail.length || !rail.slice(0, length).every(isShelf))
    return [`${subject(rail[0] as RailTile)} needs one shelf at one end, and room for it to roll.`];
  return rail.filter(({ aside }) => !aside).map((tile) => `${subject(tile)} has no free floor beside it.`);
}
