// Belts carry whoever stands on them, and the wrenches that a chute drops. They may turn round, after a warning.
import { type EmitOf, STEPS_PER_SECOND } from '@out-of-order/engine';
import {
  centreOf,
  describePlace,
  type Floor,
  isInside,
  type Mark,
  marksOf,
  type Point,
  placeOf,
  sidesOf,
  TILE,
  tileAt,
} from '../floor.ts';
import { along, COMPASS, type Heading, NONE } from '../inputs.ts';
import type { Mechanic, Source } from '../mechanic.ts';
import { advance, type Walker } from '../movement.ts';
import { itemOf, type Office, type Player, playerSpeed, touches } from '../office.ts';

export interface ConveyorFigures {
  readonly conveyors: {
    /** Less than a player's, so that a belt can be walked against. */
    readonly speed: number;
    /** For a floor with chutes (W). Each drops a wrench at `every` steps, while fewer than `most` are riding. */
    readonly chutes?: { readonly every: number; readonly most: number };
    /** Left out, belts always run as they are drawn. */
    readonly reverses?: { readonly after: number; readonly lasts: number; readonly warnedFor: number };
  };
}

export interface RidingWrench extends Point {
  isThere: boolean;
  /** A place in `BELT_WAYS`. */
  way: number;
  /** How far it is past the middle of the last tile. */
  travelled: number;
}

export interface Belts {
  /** For each tile, a place in `BELT_WAYS`, or `NO_BELT`: as drawn, and in reverse. */
  readonly forwards: Int8Array;
  readonly backwards: Int8Array;
  /** The tile of belt that each chute drops onto. */
  readonly landings: readonly Readonly<Point>[];
  readonly wrenches: readonly RidingWrench[];
  isReversed: boolean;
  /** Steps until they turn round. Zero for belts that never do. */
  turnsIn: number;
  dropsIn: number;
}

export interface ConveyorPiece {
  readonly belts: Belts;
}

export interface ConveyorEvents {
  'wrench-chuted': [chute: number, wrench: number];
  'wrench-caught': [wrench: number, seat: number];
  'wrench-binned': [wrench: number];
  /** Once for each second of the warning. */
  'belts-warned': [secondsLeft: number];
  'belts-turned': [];
}

export const BELT_SYMBOLS = '>v<^';
export const CHUTE_SYMBOL = 'W';
/** In the order of the symbols. Each is `TILE` long. */
export const BELT_WAYS: readonly Heading[] = COMPASS.slice(0, 4);
export const NO_BELT = -1;

/** A wrench goes this far past the middle of a belt's last tile, which is far enough for a hatch to catch it. */
const OVERHANG = (3 * TILE) >> 2;
/** Those who bump into players must act after the belts have moved them. */
const ACT_LATER = ['interns', 'colleagues'];

type Others = { readonly interns?: readonly Walker[] };
type State = Office<ConveyorFigures> & ConveyorPiece & Others;
type Emit = EmitOf<ConveyorEvents>;

export const conveyors: Mechanic<ConveyorFigures, ConveyorPiece, ConveyorEvents, Others> = {
  name: 'conveyors',
  legend: { '>': 'free', v: 'free', '<': 'free', '^': 'free', [CHUTE_SYMBOL]: 'solid' },

  floorProblems({ conveyors: { speed, chutes, reverses }, player, mechanics }, floor) {
    const all = marksOf(floor, CHUTE_SYMBOL);
    const before = mechanics.slice(0, mechanics.indexOf(conveyors.name));
    return [
      ...(marksOf(floor, BELT_SYMBOLS).length > 0 ? [] : ['Conveyors need a belt (> v < ^).']),
      ...(speed > 0 && speed < player.speed ? [] : ['A belt must move, and be slower than a player.']),
      ...(all.length === 0 || (chutes && Math.min(chutes.every, chutes.most) >= 1)
        ? []
        : ['A chute (W) needs its figures.']),
      ...(reverses && Math.min(reverses.after, reverses.lasts) <= reverses.warnedFor
        ? ['Belts must run each way for longer than their warning.']
        : []),
      ...ACT_LATER.filter((name) => before.includes(name)).map((name) => `Conveyors must be listed before ${name}.`),
      ...all
        .filter((chute) => !landingOf(floor, chute))
        .map((chute) => `The chute at ${describePlace(placeOf(chute))} has no belt that leads away from it.`),
    ];
  },

  start: ({
    floor,
    rules: {
      conveyors: { chutes, reverses },
    },
  }) => ({
    belts: {
      ...layBelts(floor),
      landings: marksOf(floor, CHUTE_SYMBOL).flatMap((chute) => landingOf(floor, chute) ?? []),
      wrenches: Array.from({ length: chutes?.most ?? 0 }, () => ({ x: 0, z: 0, isThere: false, way: 0, travelled: 0 })),
      isReversed: false,
      turnsIn: reverses?.after ?? 0,
      dropsIn: 1,
    },
  }),

  step(state, emit) {
    const { belts, players, interns } = state;
    if (belts.turnsIn > 0) countDown(state, emit);
    for (let seat = 0; seat < players.length; seat++) {
      const player = players[seat] as Player;
      carry(state, player, player.stride.direction === NONE);
    }
    for (let index = 0; interns && index < interns.length; index++) {
      const intern = interns[index] as Walker;
      if (intern.status === 'running') carry(state, intern);
    }
    for (let index = 0; index < belts.wrenches.length; index++) {
      if ((belts.wrenches[index] as RidingWrench).isThere) moveWrench(state, index, emit);
    }
    if (belts.landings.length > 0 && --belts.dropsIn === 0) dropWrenches(state, emit);
  },

  invariants: (state) => ({
    'a riding wrench has come from a belt': state.belts.wrenches.every(({ isThere, x, z, way, travelled }) => {
      const heading = BELT_WAYS[way] as Heading;
      const from = { x: x - along(heading.x, travelled), z: z - along(heading.z, travelled) };
      return !isThere || wayAt(state, from) !== NO_BELT;
    }),
  }),

  advice: {
    carry,
    layout: ({ belts }) => Number(belts.isReversed),
    sources: (state, player) =>
      state.belts.wrenches.flatMap((wrench) => (wrench.isThere && meetingWith(state, wrench, player)) || []),
    crossing({ belts, rules }, tile, dx, dz) {
      const heading = BELT_WAYS[waysOf(belts)[tile] as number];
      if (!heading) return undefined;
      const [own, belt] = [rules.player.speed, rules.conveyors.speed];
      const help = (belt * (heading.x * dx + heading.z * dz)) / TILE / Math.sqrt(dx * dx + dz * dz);
      // Part of a stride goes on making up for the drift, so zigzagging against a belt gains nothing.
      return own / Math.max(0, help + Math.sqrt(Math.max(0, own * own - belt * belt + help * help)));
    },
  },
};

/** The way that each tile runs now. */
export function waysOf({ isReversed, forwards, backwards }: Belts): Int8Array {
  return isReversed ? backwards : forwards;
}

export function wayAt({ floor, belts }: Pick<State, 'floor' | 'belts'>, point: Readonly<Point>): number {
  return isInside(floor, point.x, point.z) ? (waysOf(belts)[tileAt(floor, point)] as number) : NO_BELT;
}

export function isAboutToTurn({ belts, rules }: Office<ConveyorFigures> & ConveyorPiece): boolean {
  return belts.turnsIn > 0 && belts.turnsIn <= (rules.conveyors.reverses?.warnedFor ?? 0);
}

export function oppositeOf(way: number): number {
  return way ^ 2;
}

/** The first tile on a wrench's way that a player could reach in time. There is none if it falls off before that. */
function meetingWith(state: State, wrench: RidingWrench, player: Player): Source | undefined {
  const { floor, rules } = state;
  let place = centreOf(floor, tileAt(floor, wrench));
  for (let passed = 0; passed < floor.marks.length; passed++) {
    const heading = BELT_WAYS[wayAt(state, place)];
    if (!heading) break;
    const walk = Math.max(Math.abs(place.x - player.x), Math.abs(place.z - player.z)) - TILE;
    if (walk * rules.conveyors.speed <= passed * TILE * playerSpeed(rules, player)) return { ...place, item: 'wrench' };
    place = { x: place.x + heading.x, z: place.z + heading.z };
  }
  return undefined;
}

function headingOfMark({ symbol }: Mark): Heading {
  return BELT_WAYS[BELT_SYMBOLS.indexOf(symbol)] as Heading;
}

/** In reverse a tile runs towards the one that fed it, so that corners still turn. */
function layBelts(floor: Floor): Pick<Belts, 'forwards' | 'backwards'> {
  const forwards = new Int8Array(floor.columns * floor.rows).fill(NO_BELT);
  const backwards = forwards.slice();
  const marks = marksOf(floor, BELT_SYMBOLS);
  for (const mark of marks) {
    const feeders = marks.filter(
      (each) => each.x + headingOfMark(each).x === mark.x && each.z + headingOfMark(each).z === mark.z,
    );
    const { symbol } = feeders.find((each) => each.symbol === mark.symbol) ?? feeders[0] ?? mark;
    forwards[mark.tile] = BELT_SYMBOLS.indexOf(mark.symbol);
    backwards[mark.tile] = oppositeOf(BELT_SYMBOLS.indexOf(symbol));
  }
  return { forwards, backwards };
}

function landingOf(floor: Floor, chute: Mark): Point | undefined {
  const marks = marksOf(floor, BELT_SYMBOLS);
  return sidesOf(chute).find(({ x, z }) => {
    const belt = marks.find((mark) => mark.x === x && mark.z === z);
    return belt && (x + headingOfMark(belt).x !== chute.x || z + headingOfMark(belt).z !== chute.z);
  });
}

function carry({ belts, floor, rules }: State, body: Point, isStanding = false): void {
  const way = waysOf(belts)[tileAt(floor, body)] as number;
  if (way === NO_BELT) return;
  const heading = BELT_WAYS[way] as Heading;
  const { speed } = rules.conveyors;
  advance(body, along(heading.x, speed), along(heading.z, speed), floor, rules.bodyRadius);
  if (!isStanding) return;
  // A gentle pull to the middle keeps a rider on the belt round a corner. It would only hinder somebody who steers.
  const offset = ((heading.x === 0 ? body.x : body.z) & (TILE - 1)) - (TILE >> 1);
  const pull = Math.max(0 - (speed >> 2), Math.min(offset, speed >> 2));
  if (heading.x === 0) body.x -= pull;
  else body.z -= pull;
}

function countDown(state: State, emit: Emit): void {
  const { belts } = state;
  const { reverses } = state.rules.conveyors;
  if (--belts.turnsIn > 0) {
    if (belts.turnsIn % STEPS_PER_SECOND === 0 && isAboutToTurn(state))
      emit('belts-warned', belts.turnsIn / STEPS_PER_SECOND);
    return;
  }
  belts.isReversed = !belts.isReversed;
  belts.turnsIn = (belts.isReversed ? reverses?.lasts : reverses?.after) ?? 0;
  for (let index = 0; index < belts.wrenches.length; index++) turnWrench(state, belts.wrenches[index] as RidingWrench);
  emit('belts-turned');
}

/** One that is already over the end of its belt falls all the same. */
function turnWrench(state: State, wrench: RidingWrench): void {
  if (!wrench.isThere || !hasBeltAhead(state, wrench)) return;
  wrench.way = oppositeOf(wrench.way);
  wrench.travelled = TILE - wrench.travelled;
}

function hasBeltAhead({ floor, belts }: State, { x, z, way, travelled }: RidingWrench): boolean {
  const heading = BELT_WAYS[way] as Heading;
  const aheadX = x + along(heading.x, TILE - travelled);
  const aheadZ = z + along(heading.z, TILE - travelled);
  const tile = Math.floor(aheadZ / TILE) * floor.columns + Math.floor(aheadX / TILE);
  return isInside(floor, aheadX, aheadZ) && belts.forwards[tile] !== NO_BELT;
}

function moveWrench(state: State, index: number, emit: Emit): void {
  const { belts, players, rules } = state;
  const wrench = belts.wrenches[index] as RidingWrench;
  const { speed } = rules.conveyors;
  const toCorner = Math.min(speed, TILE - wrench.travelled);
  slide(wrench, toCorner);
  if (wrench.travelled >= OVERHANG && !hasBeltAhead(state, wrench)) {
    wrench.isThere = false;
    emit('wrench-binned', index);
    return;
  }
  if (wrench.travelled === TILE) {
    wrench.way = wayAt(state, wrench);
    wrench.travelled = 0;
    slide(wrench, speed - toCorner);
  }
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player;
    if (itemOf(player) || player.heldFor > 0 || !touches(player, wrench, rules)) continue;
    player.hasWrench = true;
    wrench.isThere = false;
    emit('wrench-caught', index, seat);
    return;
  }
}

function slide(wrench: RidingWrench, distance: number): void {
  const heading = BELT_WAYS[wrench.way] as Heading;
  wrench.x += along(heading.x, distance);
  wrench.z += along(heading.z, distance);
  wrench.travelled += distance;
}

function dropWrenches(state: State, emit: Emit): void {
  const { belts } = state;
  belts.dropsIn = state.rules.conveyors.chutes?.every ?? 0;
  let index = 0;
  for (let chute = 0; chute < belts.landings.length; chute++) {
    while (belts.wrenches[index]?.isThere) index++;
    const wrench = belts.wrenches[index];
    const landing = belts.landings[chute] as Point;
    if (!wrench) return;
    wrench.x = landing.x;
    wrench.z = landing.z;
    wrench.way = wayAt(state, landing);
    wrench.travelled = 0;
    // A belt in reverse may lead straight back to the chute.
    wrench.isThere = hasBeltAhead(state, wrench);
    if (wrench.isThere) emit('wrench-chuted', chute, index);
  }
}
