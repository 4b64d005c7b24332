// A hatch in a counter holds one item. Walk into it to leave what you carry, and touch it from either side to take
// what it holds. It also catches a wrench from a belt that ends at it.
import { type EmitOf, seconds } from '@out-of-order/engine';
import {
  describePlace,
  type Floor,
  isOpen,
  isWithin,
  marksOf,
  type Point,
  placeOf,
  sidesOf,
  TILE,
  tileAt,
} from '../floor.ts';
import { type Heading, headingOf } from '../inputs.ts';
import type { Chore, Mechanic } from '../mechanic.ts';
import { type Item, itemOf, type Office, type Player, setItem, touches } from '../office.ts';
import type { ConveyorPiece, RidingWrench } from './conveyors.ts';

export interface Hatch extends Readonly<Point> {
  item: Item | undefined;
  /** A bit for each seat that has used it and not yet stepped away, so that nobody undoes what they have just done. */
  usedBy: number;
}

export interface HatchPiece {
  readonly hatches: readonly Hatch[];
}

export interface HatchEvents {
  'hatch-stocked': [hatch: number, seat: number];
  'hatch-fed': [hatch: number];
  'hatch-emptied': [hatch: number, seat: number];
}

export const HATCH_SYMBOL = 'H';

/** A bot stocks a hatch only when it has nothing better to do. */
const STOCKING_WORTH = -seconds(3);

type Others = Partial<ConveyorPiece>;
type State = Office & HatchPiece & Others;
type Emit = EmitOf<HatchEvents>;

export const hatch: Mechanic<unknown, HatchPiece, HatchEvents, Others> = {
  name: 'hatch',
  legend: { [HATCH_SYMBOL]: 'solid' },

  floorProblems(_rules, floor) {
    const marks = marksOf(floor, HATCH_SYMBOL);
    if (marks.length === 0) return ['A hatch (H) is missing.'];
    return marks
      .filter((mark) => !axisOfHatch(floor, mark))
      .map((mark) => `The hatch at ${describePlace(placeOf(mark))} needs free floor on two opposite sides.`);
  },

  start: ({ floor }) => ({
    hatches: marksOf(floor, HATCH_SYMBOL).map(({ x, z }) => ({ x, z, item: undefined, usedBy: 0 })),
  }),

  step(state, emit) {
    const { hatches, players } = state;
    for (let index = 0; index < hatches.length; index++) {
      if (!(hatches[index] as Hatch).item && state.belts) catchWrench(state, index, state.belts.wrenches, emit);
      for (let seat = 0; seat < players.length; seat++) serve(state, index, players[seat] as Player, emit);
    }
  },

  advice: {
    // What is in a hatch is left there until a printer needs it.
    sources: ({ hatches, tally }, { seat }) =>
      hatches.flatMap(({ x, z, item, usedBy }) =>
        item && !(usedBy & (1 << seat)) && tally.broken + tally.sputtering > 0 ? [{ x, z, item }] : [],
      ),
    chores: (state, { seat }) =>
      state.tally.broken + state.tally.sputtering > 0
        ? []
        : state.hatches.flatMap((each) => (each.item || each.usedBy & (1 << seat) ? [] : stockingChores(state, each))),
  },
};

/** The axis along which things pass through a hatch. */
export function axisOfHatch(floor: Floor, place: Readonly<Point>): 'x' | 'z' | undefined {
  const [left, right, back, front] = sidesOf(place).map((side) => isOpen(floor, side));
  if (left && right) return 'x';
  return back && front ? 'z' : undefined;
}

function catchWrench({ hatches }: State, index: number, wrenches: readonly RidingWrench[], emit: Emit): void {
  const each = hatches[index] as Hatch;
  for (let place = 0; place < wrenches.length; place++) {
    const wrench = wrenches[place] as RidingWrench;
    if (!wrench.isThere || !isWithin(each, wrench.x, wrench.z, TILE >> 1)) continue;
    wrench.isThere = false;
    each.item = 'wrench';
    each.usedBy = 0;
    emit('hatch-fed', index);
    return;
  }
}

function serve({ hatches, rules }: State, index: number, player: Player, emit: Emit): void {
  const each = hatches[index] as Hatch;
  const bit = 1 << player.seat;
  if (!touches(player, each, rules)) {
    each.usedBy &= ~bit;
    return;
  }
  const held = itemOf(player);
  const isSwap = held ? !each.item && isWalkingInto(player, each) : each.item !== undefined;
  if (!isSwap || each.usedBy & bit) return;
  setItem(player, each.item);
  each.item = held;
  each.usedBy = bit;
  emit(held ? 'hatch-stocked' : 'hatch-emptied', index, player.seat);
}

/** Somebody who only passes by keeps what they carry. */
function isWalkingInto({ x, z, stride }: Player, place: Readonly<Point>): boolean {
  const heading = headingOf(stride.direction) as Heading;
  const dx = place.x - x;
  const dz = place.z - z;
  return (Math.abs(dz) <= TILE >> 1 && heading.x * dx > 0) || (Math.abs(dx) <= TILE >> 1 && heading.z * dz > 0);
}

/** A belt sees to its own hatch. The places are so near the hatch that a bot reaches them only by walking into it. */
function stockingChores({ floor, rules, belts }: State, place: Hatch): Chore[] {
  const isFed = sidesOf(place).some((side) => isOpen(floor, side) && (belts?.forwards[tileAt(floor, side)] ?? -1) >= 0);
  if (isFed && belts?.landings.length) return [];
  const gap = TILE / 4 + rules.bodyRadius;
  return sidesOf(place)
    .filter((side) => isOpen(floor, side))
    .map((side) => ({
      x: (place.x + Math.sign(side.x - place.x) * (gap + rules.reach / 2)) | 0,
      z: (place.z + Math.sign(side.z - place.z) * (gap + rules.reach / 2)) | 0,
      needs: 'wrench',
      worth: STOCKING_WORTH,
      isStoodOn: true,
    }));
}
