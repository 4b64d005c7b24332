// A napping intern wakes as a player passes, and follows them in a line. In the meeting room each one clears pages
// from the queue, and more than the one before. Whatever cuts the line sends the rest of it back to their naps.
import { cheapest, type EmitOf, STEPS_PER_SECOND } from '@out-of-order/engine';
import { isOpen, isShorterThan, marksOf, type Point, tileAt } from '../floor.ts';
import type { Chore, Mechanic } from '../mechanic.ts';
import type { Office, Player } from '../office.ts';
import type { CartPiece } from './mail-cart.ts';
import { type QueuePiece, queue } from './queue.ts';
import { type ShiftPiece, shift } from './shift.ts';

export interface NapperFigures {
  readonly nappers: {
    /** How near a player must pass, along each axis. */
    readonly wakesWithin: number;
    /** Each one treads where the one ahead did this many strides ago. */
    readonly stridesApart: number;
    /** The pages that the first of a line clears, and how many more each of the others does than the one ahead. */
    readonly firstPages: number;
    readonly morePages: number;
    readonly meetsFor: number;
    /** How long it takes to get back to a nap, from the meeting or from a line that was cut. */
    readonly awayFor: number;
  };
}

export interface Napper extends Point {
  readonly bed: Readonly<Point>;
  /** One who is filing has been led to the meeting room, and walks the rest of the way alone. */
  status: 'napping' | 'following' | 'filing' | 'meeting' | 'away';
  /** Steps until the next status, for one who is filing, meeting or away. */
  timer: number;
  /** Whose line they are in, and their place in it from 0. */
  seat: number;
  place: number;
  /** The footprint of their leader's that they have got to. They stay by their bed until it is `joinsAt`. */
  footprint: number;
  joinsAt: number;
}

/** A player's last footprints, in a ring, and how many interns follow them. */
export interface Line {
  readonly xs: Int32Array;
  readonly zs: Int32Array;
  /** The number of the newest. */
  footprint: number;
  length: number;
}

export interface NapperPiece {
  readonly nappers: readonly Napper[];
  /** By seat. */
  readonly lines: readonly Line[];
  /** 1 for each tile of the meeting room. */
  readonly meetingRoom: Uint8Array;
}

export interface NapperEvents {
  'napper-woke': [napper: number, seat: number];
  /** A line dances three steps and a kick, and the beats count from 0. */
  'line-danced': [seat: number, beat: number];
  'line-delivered': [seat: number, length: number];
  'napper-seated': [napper: number, pages: number];
  'napper-lost': [napper: number, seat: number];
  'napper-excused': [napper: number];
  'napper-dozed': [napper: number];
}

type Others = QueuePiece & ShiftPiece & Partial<CartPiece>;
type State = Office<NapperFigures> & NapperPiece & Others;
type Emit = EmitOf<NapperEvents>;

/** A power of two. */
const FOOTPRINTS = 128;
const STRIDES_PER_BEAT = 16;
const BEATS = 4;
/** To a bot, in steps of walking: one more for the line, the meeting before anybody is counted, and each one who is. */
const WORTH = { waking: -20, meeting: -280, follower: 65 };

export const nappers: Mechanic<NapperFigures, NapperPiece, NapperEvents, Others> = {
  name: 'nappers',
  needs: [queue.name, shift.name],
  legend: { z: 'free', m: 'free' },

  floorProblems({ nappers: { stridesApart } }, floor) {
    const { length } = marksOf(floor, 'z');
    if (length === 0 || marksOf(floor, 'm').length === 0) return ['Nappers need a bed (z) and a meeting room (m).'];
    const most = Math.floor((FOOTPRINTS - 1) / stridesApart);
    return length > most ? [`A line holds ${most} nappers, and the floor has ${length}.`] : [];
  },

  start({ floor, players }) {
    const meetingRoom = new Uint8Array(floor.columns * floor.rows);
    for (const { tile } of marksOf(floor, 'm')) meetingRoom[tile] = 1;
    return {
      nappers: marksOf(floor, 'z').map(({ x, z }) => ({
        x,
        z,
        bed: { x, z },
        status: 'napping',
        timer: 0,
        seat: 0,
        place: 0,
        footprint: 0,
        joinsAt: 0,
      })),
      lines: players.map(({ x, z }) => ({
        xs: new Int32Array(FOOTPRINTS).fill(x),
        zs: new Int32Array(FOOTPRINTS).fill(z),
        footprint: 0,
        length: 0,
      })),
      meetingRoom,
    };
  },

  step(state, emit) {
    const { players, nappers: all } = state;
    for (let seat = 0; seat < players.length; seat++) lead(state, players[seat] as Player, emit);
    for (let index = 0; index < all.length; index++) {
      const napper = all[index] as Napper;
      if (napper.status === 'napping') listen(state, napper, emit);
      else if (napper.status === 'following') follow(state, napper, emit);
      else goOn(state, napper, emit);
    }
  },

  invariants: ({ nappers: all, lines }) => ({
    'a line has one intern in each of its places': lines.every(({ length }, seat) => {
      const places = all.filter((each) => each.status === 'following' && each.seat === seat).map(({ place }) => place);
      return places.length === length && new Set(places).size === length && places.every((place) => place < length);
    }),
    'every intern who is busy has something coming': all.every(
      ({ status, timer }) => status === 'napping' || status === 'following' || timer > 0,
    ),
  }),

  advice: {
    chores(state, player) {
      const length = state.lines[player.seat]?.length ?? 0;
      const isObvious = state.tally.broken === 0;
      const waking = napping(state).map((bed): Chore => ({ ...bed, worth: WORTH.waking, isObvious }));
      if (length === 0) return waking;
      const worth = WORTH.meeting + WORTH.follower * length;
      return [...waking, { ...nearestSeat(state, player), worth, isStoodOn: true, isObvious: true }];
    },
    boosts: napping,
  },
};

export function isInLine({ status }: Napper): boolean {
  return status === 'following' || status === 'filing';
}

/** What a line of this length clears in all. */
export function pagesOfLine({ nappers: { firstPages, morePages } }: NapperFigures, length: number): number {
  return length * firstPages + (morePages * length * (length - 1)) / 2;
}

/** The tile of the meeting room that is nearest along the grid, whatever is in the way. */
export function nearestSeat({ floor }: Office, from: Readonly<Point>): Readonly<Point> {
  const { x, z } = cheapest(
    marksOf(floor, 'm'),
    (mark) => Math.abs(mark.x - from.x) + Math.abs(mark.z - from.z),
  ) as Point;
  return { x, z };
}

/** The beds of those who are asleep. */
export function napping({ nappers: all }: NapperPiece): Readonly<Point>[] {
  return all.filter(({ status }) => status === 'napping').map(({ bed }) => bed);
}

/** Only a player who moves leaves a footprint, so a line stops when its leader does. */
function lead(state: State, player: Player, emit: Emit): void {
  const line = state.lines[player.seat] as Line;
  const last = line.footprint & (FOOTPRINTS - 1);
  if (line.xs[last] !== player.x || line.zs[last] !== player.z) {
    const next = ++line.footprint & (FOOTPRINTS - 1);
    line.xs[next] = player.x;
    line.zs[next] = player.z;
    if (line.length > 0 && next % STRIDES_PER_BEAT === 0)
      emit('line-danced', player.seat, (next / STRIDES_PER_BEAT) % BEATS);
  }
  if (line.length === 0 || state.meetingRoom[tileAt(state.floor, player)] === 0) return;
  emit('line-delivered', player.seat, line.length);
  line.length = 0;
  for (let index = 0; index < state.nappers.length; index++) {
    const napper = state.nappers[index] as Napper;
    if (napper.status !== 'following' || napper.seat !== player.seat) continue;
    napper.status = 'filing';
    napper.timer = line.footprint - napper.footprint;
  }
}

function listen(state: State, napper: Napper, emit: Emit): void {
  const { players } = state;
  const { wakesWithin, stridesApart } = state.rules.nappers;
  for (let seat = 0; seat < players.length; seat++) {
    const { x, z } = players[seat] as Player;
    if (Math.abs(x - napper.x) > wakesWithin || Math.abs(z - napper.z) > wakesWithin) continue;
    const line = state.lines[seat] as Line;
    napper.status = 'following';
    napper.seat = seat;
    napper.place = line.length++;
    napper.joinsAt = line.footprint;
    napper.footprint = line.footprint - stridesApart * line.length;
    emit('napper-woke', state.nappers.indexOf(napper), seat);
    return;
  }
}

function follow(state: State, napper: Napper, emit: Emit): void {
  const { cart, rules } = state;
  const line = state.lines[napper.seat] as Line;
  tread(napper, line, line.footprint - rules.nappers.stridesApart * (napper.place + 1));
  const isRunOver =
    cart?.status === 'running' && isShorterThan(cart.x - napper.x, cart.z - napper.z, 2 * rules.bodyRadius);
  if (isRunOver || !isOpen(state.floor, napper)) cut(state, napper, emit);
}

function tread(napper: Napper, { xs, zs }: Line, footprint: number): void {
  napper.footprint = footprint;
  if (footprint < napper.joinsAt) return;
  napper.x = xs[footprint & (FOOTPRINTS - 1)] as number;
  napper.z = zs[footprint & (FOOTPRINTS - 1)] as number;
}

/** This intern is lost, and so is everybody behind them. */
function cut(state: State, { seat, place }: Napper, emit: Emit): void {
  (state.lines[seat] as Line).length = place;
  for (let index = 0; index < state.nappers.length; index++) {
    const napper = state.nappers[index] as Napper;
    if (napper.status !== 'following' || napper.seat !== seat || napper.place < place) continue;
    napper.status = 'away';
    napper.timer = state.rules.nappers.awayFor;
    emit('napper-lost', index, seat);
  }
}

function goOn(state: State, napper: Napper, emit: Emit): void {
  if (napper.status === 'filing') tread(napper, state.lines[napper.seat] as Line, napper.footprint + 1);
  if (--napper.timer > 0) return;
  const { firstPages, morePages, meetsFor, awayFor } = state.rules.nappers;
  const index = state.nappers.indexOf(napper);
  if (napper.status === 'filing') {
    const pages = firstPages + morePages * napper.place;
    state.pages += pages;
    state.queue = Math.max(0, state.queue - pages * STEPS_PER_SECOND);
    napper.status = 'meeting';
    napper.timer = meetsFor;
    emit('napper-seated', index, pages);
  } else if (napper.status === 'meeting') {
    napper.status = 'away';
    napper.timer = awayFor;
    emit('napper-excused', index);
  } else {
    napper.status = 'napping';
    napper.x = napper.bed.x;
    napper.z = napper.bed.z;
    emit('napper-dozed', index);
  }
}
