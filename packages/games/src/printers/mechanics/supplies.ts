// A fault needs a wrench, toner or paper. Empty hands take from any shelf that they touch. Full hands swap at a shelf
// or a cabinet that they walk into or stop at, and never at one that they only brush past.
import { createStream, type EmitOf, type RandomStream, randomBelow } from '@out-of-order/engine';
import { centreOf, describePlace, type Floor, fixturesOf, marksOf, type Point, placeOf, TILE } from '../floor.ts';
import { headingOf, STILL } from '../inputs.ts';
import type { Mechanic } from '../mechanic.ts';
import { type Item, itemOf, type Office, type Player, type Printer, type Supply, setItem, touches } from '../office.ts';
import { type RepairEvents, repairs } from './repairs.ts';

export interface SupplyFigures {
  readonly supplies: {
    /** What the faults need, in rounds. The seed picks the order within a round, and the last round repeats. */
    readonly rounds: readonly (readonly Item[])[];
  };
}

export interface SupplyShelf extends Point {
  readonly item: Supply;
}

export interface SupplyPiece {
  readonly supplies: {
    readonly shelves: readonly SupplyShelf[];
    readonly stream: RandomStream;
    /** Counted from 0, and never past the last. */
    round: number;
    /** A bit for each of the round's needs that a fault has had. */
    dealt: number;
    /** By printer: whether its present fault has been given a need. */
    readonly isDiagnosed: boolean[];
    /** By seat: whether they got nowhere in this step. */
    readonly isStopped: boolean[];
    /** By seat: the printer that has turned down their item, for as long as they touch it. */
    readonly refusedBy: number[];
  };
}

export interface SupplyEvents {
  'fault-shown': [printer: number];
  'supply-taken': [shelf: number, seat: number];
  /** It comes before the event of the item that is taken instead. */
  'item-put-back': [seat: number];
  'item-refused': [printer: number, seat: number];
}

type State = Office<SupplyFigures> & SupplyPiece;
type Emit = EmitOf<SupplyEvents & RepairEvents>;

const SHELF_SYMBOLS = { T: 'toner', R: 'paper' } as const;
/** So that `dealt` stays a small integer. */
const LONGEST_ROUND = 30;
const NO_PRINTER = -1;

/** It is listed after repairs and whatever makes printers sputter, so that a fault has its need from its first step. */
export const supplies: Mechanic<SupplyFigures, SupplyPiece, SupplyEvents & RepairEvents> = {
  name: 'supplies',
  needs: [repairs.name],
  legend: { T: 'solid', R: 'solid' },
  floorProblems: ({ supplies: { rounds } }, floor) => [...roundProblems(rounds, floor), ...shelfProblems(floor)],

  start: ({ floor, printers, players }, seed) => ({
    supplies: {
      shelves: shelvesOf(floor),
      stream: createStream(seed, 'supplies'),
      round: 0,
      dealt: 0,
      isDiagnosed: printers.map(() => false),
      isStopped: players.map(() => true),
      refusedBy: players.map(() => NO_PRINTER),
    },
  }),

  moved({ supplies: { isStopped } }, { seat, x, z }, fromX, fromZ) {
    isStopped[seat] = x === fromX && z === fromZ;
  },

  step(state, emit) {
    diagnose(state, emit);
    for (let seat = 0; seat < state.players.length; seat++) {
      const player = state.players[seat] as Player;
      takeSupply(state, player, emit);
      if (player.supply) swapForWrench(state, player, emit);
      offerItem(state, player, emit);
    }
  },

  invariants: ({ players }) => ({
    'a player holds one item at most': players.every(({ hasWrench, supply }) => !(hasWrench && supply)),
  }),

  advice: { sources: (state) => state.supplies.shelves },
};

function shelvesOf(floor: Floor): SupplyShelf[] {
  return Object.entries(SHELF_SYMBOLS).flatMap(([symbol, item]) =>
    marksOf(floor, symbol).map(({ x, z }) => ({ x, z, item })),
  );
}

function roundProblems(rounds: SupplyFigures['supplies']['rounds'], floor: Floor): string[] {
  if (rounds.length === 0 || rounds.some(({ length }) => length < 1 || length > LONGEST_ROUND))
    return [`Supplies need at least one round, and 1 to ${LONGEST_ROUND} needs in each.`];
  return Object.entries(SHELF_SYMBOLS)
    .filter(([symbol, item]) => rounds.flat().includes(item) && marksOf(floor, symbol).length === 0)
    .map(([symbol, item]) => `A fault needs ${item}, and the floor has no shelf of it (${symbol}).`);
}

/** Somebody who touched two kinds at once would swap them on every step. */
function shelfProblems(floor: Floor): string[] {
  const shelves = shelvesOf(floor);
  const sources = [...shelves, ...fixturesOf(floor, 'cabinet').map(({ x, z }) => ({ x, z, item: 'wrench' }))];
  return shelves.flatMap((shelf) => {
    const subject = `The shelf at ${describePlace(placeOf(shelf))}`;
    const isBeside = ({ x, z }: Readonly<Point>): boolean =>
      Math.abs(x - shelf.x) <= TILE && Math.abs(z - shelf.z) <= TILE;
    if (sources.some((other) => other.item !== shelf.item && isBeside(other)))
      return [`${subject} is next to another kind of item.`];
    return floor.freeTiles.some((tile) => isBeside(centreOf(floor, tile))) ? [] : [`${subject} is out of reach.`];
  });
}

function diagnose(state: State, emit: Emit): void {
  const { printers } = state;
  const { isDiagnosed } = state.supplies;
  for (let index = 0; index < printers.length; index++) {
    const printer = printers[index] as Printer;
    const isFaulty = printer.status !== 'working';
    if (isFaulty === isDiagnosed[index]) continue;
    isDiagnosed[index] = isFaulty;
    if (!isFaulty) continue;
    printer.needs = dealNeed(state);
    emit('fault-shown', index);
  }
}

function dealNeed({ supplies: deck, rules }: State): Item {
  const { rounds } = rules.supplies;
  const needs = rounds[deck.round] as readonly Item[];
  let place = randomBelow(deck.stream, needs.length);
  while (deck.dealt & (1 << place)) place = (place + 1) % needs.length;
  deck.dealt |= 1 << place;
  if (deck.dealt === (1 << needs.length) - 1) {
    deck.dealt = 0;
    deck.round = Math.min(deck.round + 1, rounds.length - 1);
  }
  return needs[place] as Item;
}

function takeSupply(state: State, player: Player, emit: Emit): void {
  const { rules } = state;
  const { shelves } = state.supplies;
  for (let index = 0; index < shelves.length; index++) {
    const shelf = shelves[index] as SupplyShelf;
    if (!touches(player, shelf, rules) || player.supply === shelf.item) continue;
    if (itemOf(player)) {
      if (!isAttendingTo(state, player, shelf)) continue;
      emit('item-put-back', player.seat);
    }
    setItem(player, shelf.item);
    emit('supply-taken', index, player.seat);
    return;
  }
}

function swapForWrench(state: State, player: Player, emit: Emit): void {
  const { cabinets, rules } = state;
  for (let index = 0; index < cabinets.length; index++) {
    const cabinet = cabinets[index] as Point;
    if (!touches(player, cabinet, rules) || !isAttendingTo(state, player, cabinet)) continue;
    emit('item-put-back', player.seat);
    setItem(player, 'wrench');
    emit('wrench-taken', index, player.seat);
    return;
  }
}

function offerItem(state: State, player: Player, emit: Emit): void {
  const { printers, rules, tally } = state;
  const { refusedBy } = state.supplies;
  const last = refusedBy[player.seat] as number;
  if (last !== NO_PRINTER && touches(player, printers[last] as Printer, rules)) return;
  refusedBy[player.seat] = NO_PRINTER;
  const item = itemOf(player);
  if (!item || tally.broken + tally.sputtering === 0) return;
  for (let index = 0; index < printers.length; index++) {
    const printer = printers[index] as Printer;
    if (printer.status === 'working' || !touches(player, printer, rules)) continue;
    if (printer.needs === item || !isAttendingTo(state, player, printer)) continue;
    refusedBy[player.seat] = index;
    emit('item-refused', index, player.seat);
    return;
  }
}

/** Whether a player who touches a fixture has stopped there of their own accord, or is walking into it. */
function isAttendingTo({ supplies: { isStopped }, rules }: State, player: Player, fixture: Readonly<Point>): boolean {
  if (isStopped[player.seat]) return player.heldFor === 0;
  const { x, z } = headingOf(player.stride.direction) ?? STILL;
  const dx = fixture.x - player.x;
  const dz = fixture.z - player.z;
  const inLine = (TILE >> 1) + rules.bodyRadius;
  return (x * dx > 0 && Math.abs(dz) < inLine) || (z * dz > 0 && Math.abs(dx) < inLine);
}
