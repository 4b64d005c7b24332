// A badge door is open while anybody is on one of its plates, and for a moment after. It never shuts on anybody.
import type { EmitOf } from '@out-of-order/engine';
import {
  describePlace,
  type Floor,
  isOpen,
  type Mark,
  marksOf,
  type Point,
  placeOf,
  setOpen,
  sidesOf,
  TILE,
  tileAt,
} from '../floor.ts';
import type { Gate, Mechanic } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import type { Office, Player } from '../office.ts';
import { type Bodies, isAnybodyOn, NOBODY, overlaps } from './bodies.ts';
import type { DroppedWrenchPiece } from './dropped-wrenches.ts';

/** A door is drawn with one of these, and its plates with the same letter in lower case. */
export const BADGES = 'ABE';

/** From a plate that is further along the grid than this, the door is a race, which nobody may have to win. */
const EASY_WALK = 4 * TILE;

export interface BadgeDoorFigures {
  readonly badgeDoors: {
    /** How long a door stays open once its plates are clear. */
    readonly lingers: number;
    /** The last part of that. */
    readonly warnedFor: number;
  };
}

export interface BadgeDoor extends Gate {
  /** Its letter's place in `BADGES`. */
  readonly badge: number;
  openFor: number;
}

export interface BadgeDoorPiece {
  readonly badgeDoors: readonly BadgeDoor[];
  /** For each tile, a bit for the door that it is a plate of. */
  readonly doorsByPlate: Uint8Array;
}

export interface BadgeDoorEvents {
  'door-opened': [door: number];
  /** Somebody has stepped on a plate of a door that was on its way to shutting. */
  'door-held': [door: number];
  'door-warned': [door: number];
  'door-shut': [door: number];
}

type Others = Bodies & Partial<DroppedWrenchPiece>;
type State = Office<BadgeDoorFigures> & BadgeDoorPiece & Others;
type Emit = EmitOf<BadgeDoorEvents>;

export const badgeDoors: Mechanic<BadgeDoorFigures, BadgeDoorPiece, BadgeDoorEvents, Others> = {
  name: 'badge-doors',
  legend: Object.fromEntries(
    [...BADGES].flatMap((letter) => [
      [letter, 'solid'],
      [letter.toLowerCase(), 'free'],
    ]),
  ),

  links: (floor) =>
    doorsOf(floor).flatMap(({ leaves, plates }) =>
      plates.flatMap((plate) =>
        leaves.filter((leaf) => isEasyWalk(floor, plate, leaf)).map(({ tile }) => ({ from: plate.tile, to: tile })),
      ),
    ),

  floorProblems({ badgeDoors: { lingers, warnedFor } }, floor) {
    const unmatched = doorsOf(floor).flatMap(({ leaves: [leaf], plates: [plate] }) => {
      if (leaf && !plate) return [`The door at ${describePlace(placeOf(leaf))} has no plate.`];
      return plate && !leaf ? [`The plate at ${describePlace(placeOf(plate))} has no door.`] : [];
    });
    return warnedFor > 1 && warnedFor < lingers ? unmatched : [...unmatched, 'A door must warn while it lingers.'];
  },

  start({ floor, rules }) {
    const doors = doorsOf(floor).map((door) => ({ ...door, lingers: rules.badgeDoors.lingers, openFor: 0 }));
    const doorsByPlate = new Uint8Array(floor.columns * floor.rows);
    doors.forEach(({ plates }, index) => {
      for (const { tile } of plates) doorsByPlate[tile] = 1 << index;
    });
    return { badgeDoors: doors, doorsByPlate };
  },

  step(state, emit) {
    const { players, badgeDoors: doors, doorsByPlate, floor } = state;
    let pressed = pressedBy(state, state.interns ?? NOBODY) | pressedBy(state, state.colleagues ?? NOBODY);
    for (let seat = 0; seat < players.length; seat++)
      pressed |= doorsByPlate[tileAt(floor, players[seat] as Player)] as number;
    for (let index = 0; index < doors.length; index++) {
      const door = doors[index] as BadgeDoor;
      if (pressed & (1 << index)) holdOpen(state, door, index, emit);
      else if (door.openFor > 0) runDown(state, door, index, emit);
    }
  },

  invariants: ({ badgeDoors: doors, floor }) => ({
    'a door is open for just as long as its timer runs': doors.every(({ leaves, openFor }) =>
      leaves.every((leaf) => isOpen(floor, leaf) === openFor > 0),
    ),
  }),

  advice: { gates: (state) => state.badgeDoors },
};

/** Whether somebody is on one of its plates. */
export function isDoorHeld({ openFor, lingers }: BadgeDoor): boolean {
  return openFor === lingers;
}

function doorsOf(floor: Floor): Pick<BadgeDoor, 'badge' | 'leaves' | 'plates'>[] {
  return [...BADGES]
    .map((letter, badge) => ({ badge, leaves: marksOf(floor, letter), plates: marksOf(floor, letter.toLowerCase()) }))
    .filter(({ leaves, plates }) => leaves.length + plates.length > 0);
}

function isEasyWalk(floor: Floor, from: Readonly<Point>, leaf: Mark, left = EASY_WALK): boolean {
  return (
    left > 0 &&
    sidesOf(from).some(
      (side) =>
        (side.x === leaf.x && side.z === leaf.z) || (isOpen(floor, side) && isEasyWalk(floor, side, leaf, left - TILE)),
    )
  );
}

function pressedBy({ doorsByPlate, floor }: State, walkers: readonly Walker[]): number {
  let pressed = 0;
  for (let index = 0; index < walkers.length; index++) {
    const walker = walkers[index] as Walker;
    if (walker.status === 'running') pressed |= doorsByPlate[tileAt(floor, walker)] as number;
  }
  return pressed;
}

function holdOpen(state: State, door: BadgeDoor, index: number, emit: Emit): void {
  if (isDoorHeld(door)) return;
  if (door.openFor === 0) setLeaves(state, door, true);
  emit(door.openFor === 0 ? 'door-opened' : 'door-held', index);
  door.openFor = door.lingers;
}

function runDown(state: State, door: BadgeDoor, index: number, emit: Emit): void {
  if (door.openFor === 1 && isBlocked(state, door)) return;
  door.openFor--;
  if (door.openFor === state.rules.badgeDoors.warnedFor) emit('door-warned', index);
  if (door.openFor > 0) return;
  setLeaves(state, door, false);
  emit('door-shut', index);
}

function setLeaves({ floor }: State, { leaves }: BadgeDoor, isFree: boolean): void {
  for (let index = 0; index < leaves.length; index++) setOpen(floor, leaves[index] as Mark, isFree);
}

function isBlocked(state: State, { leaves }: BadgeDoor): boolean {
  for (const leaf of leaves) {
    if (isAnybodyOn(state, leaf)) return true;
    for (const wrench of state.droppedWrenches ?? NOBODY)
      if (wrench.isThere && overlaps(state, wrench, leaf)) return true;
  }
  return false;
}
