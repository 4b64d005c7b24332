// A player who steps on a lift pad is taken to its twin, with whatever they hold. They must step off it to go back.
import type { EmitOf } from '@out-of-order/engine';
import { type Floor, isOpen, isShorterThan, type Mark, marksOf, type Point, TILE, tileAt, tiles } from '../floor.ts';
import type { Link, Mechanic } from '../mechanic.ts';
import { hold, type Office, type Player } from '../office.ts';
import type { Intern, InternFigures, InternPiece } from './interns.ts';

/** Each symbol is drawn twice, and makes a pair. */
export const PAD_SYMBOLS = 'oOqQ';

/** A pad takes whoever comes this near its centre. */
const TAKES_WITHIN = tiles(0.5);
/** The gap between the two keeps a wobble at the rim from sending somebody straight back. */
const LEFT_BEYOND = tiles(0.75);
/** A rider cannot dodge as they land, so the landing blows away any intern who is this near. */
const CLEARS_WITHIN = tiles(1.5);
const NO_PAD = -1;
const SIDES = [
  { x: -TILE, z: 0 },
  { x: TILE, z: 0 },
  { x: 0, z: -TILE },
  { x: 0, z: TILE },
];

export interface PadFigures {
  /** A ride is spent half on each pad. */
  readonly pads: { readonly ridesFor: number };
}

export interface Pad extends Mark {
  /** Its place in the list of pads. */
  readonly twin: number;
}

export interface Rider {
  /** The pad that they are leaving by, or came by and have not yet stepped off. */
  pad: number;
  /** The steps that are left of their ride. */
  ridingFor: number;
}

export interface PadPiece {
  readonly pads: readonly Pad[];
  /** By seat. */
  readonly riders: readonly Rider[];
}

export interface PadEvents {
  'pad-entered': [pad: number, seat: number];
  'pad-reached': [pad: number, seat: number];
  'intern-blown-away': [intern: number];
}

type Figures = PadFigures & InternFigures;
type State = Office<Figures> & PadPiece & Partial<InternPiece>;

export const liftPads: Mechanic<Figures, PadPiece, PadEvents, Partial<InternPiece>> = {
  name: 'lift-pads',
  legend: Object.fromEntries([...PAD_SYMBOLS].map((symbol) => [symbol, 'free'])),
  links: (floor) => linksOf(padsOf(floor)),

  floorProblems(_rules, floor) {
    const pads = marksOf(floor, PAD_SYMBOLS);
    if (pads.length === 0) return ['Lift pads need a pair on the floor.'];
    return [...PAD_SYMBOLS].flatMap((symbol) => {
      const pair = marksOf(floor, symbol);
      if (pair.length !== 0 && pair.length !== 2) return [`A pair of pads is two "${symbol}", not ${pair.length}.`];
      return pair.every((pad) => tilesBeside(floor, pad).length > 0)
        ? []
        : [`A pad "${symbol}" has no floor beside it.`];
    });
  },

  start: ({ floor, players }) => ({ pads: padsOf(floor), riders: players.map(() => ({ pad: NO_PAD, ridingFor: 0 })) }),

  // A rider moves before anybody else does, so that every other mechanic finds them where they have landed.
  steer(state, player, _input, emit) {
    const rider = state.riders[player.seat] as Rider;
    if (rider.ridingFor > 0) ride(state, player, rider, emit);
    else if (rider.pad === NO_PAD) board(state, player, rider, emit);
    else if (!isNear(player, state.pads[rider.pad] as Pad, LEFT_BEYOND)) rider.pad = NO_PAD;
  },

  invariants: ({ riders, pads }) => ({
    'a rider is on a pad': riders.every(({ pad, ridingFor }) => ridingFor === 0 || pads[pad] !== undefined),
  }),

  advice: {
    layout: ({ riders }, { seat }) => (riders[seat] as Rider).pad,
    shortcuts({ floor, pads, riders, rules }, { seat }) {
      const spent = pads[(riders[seat] as Rider).pad];
      const steps = rules.pads.ridesFor;
      // The way back from the pad that they came by begins with a step off it.
      return linksOf(pads).flatMap(({ from, to }) =>
        from === spent?.tile
          ? tilesBeside(floor, spent).map((side) => ({ from: side, to, steps }))
          : [{ from, to, steps }],
      );
    },
  },
};

function padsOf(floor: Floor): Pad[] {
  const marks = marksOf(floor, PAD_SYMBOLS);
  return marks.map((mark) => ({
    ...mark,
    twin: marks.findIndex((other) => other !== mark && other.symbol === mark.symbol),
  }));
}

function linksOf(pads: readonly Pad[]): Link[] {
  return pads.map(({ tile, twin }) => ({ from: tile, to: pads[twin]?.tile ?? tile }));
}

function tilesBeside(floor: Floor, { x, z }: Mark): number[] {
  return SIDES.map((side) => ({ x: x + side.x, z: z + side.z }))
    .filter((place) => isOpen(floor, place))
    .map((place) => tileAt(floor, place));
}

function isNear(body: Readonly<Point>, pad: Pad, distance: number): boolean {
  return isShorterThan(pad.x - body.x, pad.z - body.z, distance);
}

function board({ pads, rules }: State, player: Player, rider: Rider, emit: EmitOf<PadEvents>): void {
  for (let index = 0; index < pads.length; index++) {
    if (!isNear(player, pads[index] as Pad, TAKES_WITHIN)) continue;
    rider.pad = index;
    rider.ridingFor = rules.pads.ridesFor;
    hold(player, Math.max(player.heldFor, rider.ridingFor));
    emit('pad-entered', index, player.seat);
    return;
  }
}

function ride(state: State, player: Player, rider: Rider, emit: EmitOf<PadEvents>): void {
  const { pads, rules } = state;
  if (--rider.ridingFor !== rules.pads.ridesFor >> 1) return;
  rider.pad = (pads[rider.pad] as Pad).twin;
  const pad = pads[rider.pad] as Pad;
  player.x = pad.x;
  player.z = pad.z;
  emit('pad-reached', rider.pad, player.seat);
  blowAwayInterns(state, pad, emit);
}

function blowAwayInterns({ interns, rules }: State, pad: Pad, emit: EmitOf<PadEvents>): void {
  for (let index = 0; interns && index < interns.length; index++) {
    const intern = interns[index] as Intern;
    if (intern.status !== 'running' || !isNear(intern, pad, CLEARS_WITHIN)) continue;
    intern.status = 'away';
    intern.timer = rules.interns.awayFor;
    emit('intern-blown-away', index);
  }
}
