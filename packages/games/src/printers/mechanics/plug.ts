// Two banks of printers share one plug, which leaps to the empty socket when a player touches that. The live bank
// prints and heats up, and at full heat its printers fail one after another. The other bank sleeps and cools.
import { createStream, type EmitOf, type RandomStream } from '@out-of-order/engine';
import { fixturesOf, type Mark, marksOf } from '../floor.ts';
import type { Chore, Mechanic } from '../mechanic.ts';
import { type Office, type Player, type Printer, setPower, touches } from '../office.ts';
import {
  type BreakdownEvents,
  type BreakdownFigures,
  type BreakdownPiece,
  breakdowns,
  sputterAtRandom,
} from './breakdowns.ts';

/** The sockets of the first bank, which starts with the plug, and of the second. */
const SOCKETS = 'Ss';
/** Where the plug's cable comes from. */
export const MAINS = 'L';

/** What moving the plug is worth to a bot, in steps of walking: off a hot bank, and for each fault that it shelves. */
const WORTH = { whenHot: 240, perFault: 45, sleepingFix: -60 };
/** Fewer faults than this are cheaper to fix than the pages that a leap loses. */
const WORTH_A_LEAP = 2;

export interface PlugFigures {
  readonly plug: {
    /** The printers on each socket, by their places in reading order. Any other printer always has power. */
    readonly banks: readonly [first: readonly number[], second: readonly number[]];
    /** How long the plug is in the air, when neither bank has power. */
    readonly leapsFor: number;
    /** A live bank gains one of heat in a step, so these are also the times that a cold one takes to get there. */
    readonly hotAt: number;
    readonly overheatsAt: number;
    /** The heat that a sleeping bank loses in a step. */
    readonly cooling: number;
    /** The gap between an overheated bank's failures. */
    readonly failsEvery: number;
  };
}

export interface Bank {
  readonly socket: Mark;
  heat: number;
}

export interface Plug {
  /** The bank whose socket it is in, or is leaping to. */
  bank: number;
  landsIn: number;
  /** By seat: who has been at the empty socket since the plug left it. They do not bat it straight back. */
  readonly isLingering: boolean[];
  /** Steps until an overheated bank's next failure. */
  failsIn: number;
}

export interface PlugPiece {
  readonly plug: Plug;
  readonly banks: readonly Bank[];
  readonly heatStream: RandomStream;
}

export interface PlugEvents {
  'plug-pulled': [toBank: number, seat: number];
  'plug-landed': [bank: number];
  'bank-ran-hot': [bank: number];
  'bank-overheated': [bank: number];
}

type Figures = PlugFigures & BreakdownFigures;
type State = Office<Figures> & PlugPiece & BreakdownPiece;
type Emit = EmitOf<PlugEvents & BreakdownEvents>;

/** It is listed between the waves and the breakdowns, so that it can hold back a breakdown that has fallen due. */
export const plug: Mechanic<Figures, PlugPiece, PlugEvents & BreakdownEvents, BreakdownPiece> = {
  name: 'plug',
  needs: [breakdowns.name],
  legend: Object.fromEntries([...SOCKETS, MAINS].map((symbol) => [symbol, 'solid'])),

  floorProblems({ plug: { banks } }, floor) {
    const miscounted = [...SOCKETS, MAINS].filter((symbol) => marksOf(floor, symbol).length !== 1);
    const printers = fixturesOf(floor, 'printer');
    const wired = banks.flat();
    return [
      ...miscounted.map(
        (symbol) => `The plug needs one "${symbol}", and the floor has ${marksOf(floor, symbol).length}.`,
      ),
      ...(banks.some(({ length }) => length === 0) ? ['Each bank needs a printer.'] : []),
      ...wired.flatMap((index, place) => {
        if (!printers[index]) return [`A bank has printer ${index}, of ${printers.length} counted from 0.`];
        return wired.indexOf(index) < place ? [`Printer ${index} is wired twice.`] : [];
      }),
    ];
  },

  start(state, seed) {
    powerBank(state, 1, false);
    return {
      plug: { bank: 0, landsIn: 0, isLingering: state.players.map(() => false), failsIn: 0 },
      banks: [...SOCKETS].flatMap((symbol) => marksOf(state.floor, symbol)).map((socket) => ({ socket, heat: 0 })),
      heatStream: createStream(seed, 'heat'),
    };
  },

  step(state, emit) {
    const { plug: own } = state;
    const asleep = sleepingBank(state);
    asleep.heat = Math.max(0, asleep.heat - state.rules.plug.cooling);
    if (own.landsIn === 0) {
      heatUp(state, emit);
    } else if (--own.landsIn === 0) {
      powerBank(state, own.bank, true);
      emit('plug-landed', own.bank);
    }
    watchEmptySocket(state, emit);
    // A breakdown would find no live printer now, and flicking the plug would be a way to dodge them all.
    if (own.landsIn > 0) state.nextBreakdownAt = Math.max(state.nextBreakdownAt, state.step + 1);
  },

  invariants: (state) => ({
    'only the bank with the plug has power': state.rules.plug.banks.every((printers, bank) =>
      printers.every((index) => state.printers[index]?.isPowered === isLive(state, bank)),
    ),
    'the count of sleeping faults is true':
      state.brokenUnpowered ===
      state.printers.filter(({ status, isPowered }) => status === 'broken' && !isPowered).length,
    'heat is within its gauge': state.banks.every(({ heat }) => heat >= 0 && heat <= state.rules.plug.overheatsAt),
  }),

  advice: {
    chores: (state, { seat }) =>
      state.plug.landsIn === 0 && !state.plug.isLingering[seat] ? reasonsToMove(state) : [],
    worthOf: (_state, { isPowered }) => (isPowered ? 0 : WORTH.sleepingFix),
  },
};

export function isLive({ plug: own }: PlugPiece, bank: number): boolean {
  return own.bank === bank && own.landsIn === 0;
}

export function liveBank({ plug: own, banks }: PlugPiece): Bank {
  return banks[own.bank] as Bank;
}

export function sleepingBank({ plug: own, banks }: PlugPiece): Bank {
  return banks[1 - own.bank] as Bank;
}

function printersOf({ rules }: Office<PlugFigures>, bank: number): readonly number[] {
  return rules.plug.banks[bank] as readonly number[];
}

function powerBank(state: Office<PlugFigures>, bank: number, isPowered: boolean): void {
  for (const index of printersOf(state, bank)) setPower(state, state.printers[index] as Printer, isPowered);
}

function heatUp(state: State, emit: Emit): void {
  const { plug: own } = state;
  const { hotAt, overheatsAt, failsEvery } = state.rules.plug;
  const bank = liveBank(state);
  if (bank.heat < overheatsAt) {
    if (++bank.heat === hotAt) emit('bank-ran-hot', own.bank);
    if (bank.heat < overheatsAt) return;
    emit('bank-overheated', own.bank);
  } else if (--own.failsIn > 0) {
    return;
  }
  own.failsIn = failsEvery;
  sputterAtRandom(state, state.heatStream, emit, printersOf(state, own.bank));
}

function watchEmptySocket(state: State, emit: Emit): void {
  const { plug: own, players, rules } = state;
  const { socket } = sleepingBank(state);
  for (let seat = 0; seat < players.length; seat++) {
    if (!touches(players[seat] as Player, socket, rules)) {
      own.isLingering[seat] = false;
    } else if (own.landsIn === 0 && !own.isLingering[seat]) {
      pull(state, seat, emit);
      return;
    }
  }
}

function pull(state: State, seat: number, emit: Emit): void {
  const { plug: own } = state;
  powerBank(state, own.bank, false);
  own.bank = 1 - own.bank;
  own.landsIn = state.rules.plug.leapsFor;
  own.isLingering.fill(true);
  emit('plug-pulled', own.bank, seat);
}

/** Anybody moves the plug off a hot bank. It takes practice to move it off one that is merely in worse repair. */
function reasonsToMove(state: State): Chore[] {
  const { hotAt } = state.rules.plug;
  const { socket, heat } = sleepingBank(state);
  if (heat >= hotAt) return [];
  const faultsOf = (bank: number): number =>
    printersOf(state, bank).filter((index) => state.printers[index]?.status !== 'working').length;
  const shelved = faultsOf(state.plug.bank) - faultsOf(1 - state.plug.bank);
  const isHot = liveBank(state).heat >= hotAt;
  if (!isHot && shelved < WORTH_A_LEAP) return [];
  return [{ x: socket.x, z: socket.z, worth: isHot ? WORTH.whenHot : shelved * WORTH.perFault, isObvious: isHot }];
}
