import type { Filling } from '@out-of-order/games/bungeoppang';
import { CLICK, FILLINGS } from '@out-of-order/games/bungeoppang';
import type { Vec3 } from '../../stage/maths.ts';
import { cycle } from '../../stage/maths.ts';
import { isShort, isUpright } from '../../stage/orientation.ts';

// Where everything is. The scene and the buttons over it both read this.

export const CAMERA_PITCH = 0.87;
export const MOULDS_ACROSS = 4;
export const MOULD_WELLS = 8;
/** Two rows of four. */
export const BAG_PLACES = 8;
export const MOULD_GAP = 2.08;
export const GRIDDLE_TOP = 0.42;
export const COUNTER_BACK = -2.6;

interface Arrangement {
  readonly tubs: readonly [Vec3, Vec3, Vec3];
  readonly bag: Vec3;
  readonly bagSize: number;
  readonly kettle: Vec3;
  /** What must stay in view and clear of the HUD. The kettle is only for show, so a card may cover it. */
  readonly view: readonly (readonly Vec3[])[];
  /** The same while the shop is open. It stands where the queue was. */
  readonly shopView: readonly (readonly Vec3[])[];
}

/** A rectangle of the counter's plane. A patch that reaches behind the counter takes in what stands in front of it. */
function patch(left: number, back: number, right: number, front: number): Vec3[] {
  return [left, right].flatMap((x) => [back, front].map((z): Vec3 => [x, 0, z]));
}

const ORDERS = patch(-4.15, -6.65, 4.15, COUNTER_BACK);
const GRIDDLE = patch(-4.4, COUNTER_BACK, 4.4, 2.6);
const TUBS_AT_THE_SIDE = patch(-6.95, -2.55, -4.4, 3.25);

const WIDE: Arrangement = {
  tubs: [
    [-5.65, 0, -1.55],
    [-5.65, 0, 0.12],
    [-5.65, 0, 1.79],
  ],
  bag: [5.7, 0, 1.25],
  bagSize: 1,
  kettle: [5.8, 0, -1.7],
  view: [ORDERS, GRIDDLE, TUBS_AT_THE_SIDE, patch(4.4, -0.7, 7.05, 2.3)],
  shopView: [patch(-6.95, COUNTER_BACK, 7.05, 3.25)],
};

/** A phone on its side has width to spare, which goes to the bag, so that a finger can pick out one bread. */
const SIDEWAYS: Arrangement = {
  ...WIDE,
  bag: [6.35, 0, 1.7],
  bagSize: 1.5,
  kettle: [6.2, 0, -1.9],
  view: [ORDERS, GRIDDLE, TUBS_AT_THE_SIDE, patch(4.4, -1, 8.2, 3.25)],
  shopView: [patch(-6.95, COUNTER_BACK, 8.2, 2.6)],
};

const UPRIGHT: Arrangement = {
  tubs: [
    [-2.8, 0, 3.75],
    [0, 0, 3.75],
    [2.8, 0, 3.75],
  ],
  bag: [-2.1, 0, 8.35],
  bagSize: 1.8,
  kettle: [2.5, 0, 6.8],
  view: [ORDERS, GRIDDLE, patch(-4.2, 2.6, 4.2, 5.1), patch(-4.3, 5.1, 0.1, 9.8)],
  shopView: [patch(-4.4, COUNTER_BACK, 4.4, 5.1)],
};

export function arrangement(): Arrangement {
  if (isUpright.value) return UPRIGHT;
  return isShort.value ? SIDEWAYS : WIDE;
}

export function mouldAt(index: number, height = 0): Vec3 {
  const [column, row] = [index % MOULDS_ACROSS, Math.floor(index / MOULDS_ACROSS)];
  return [(column - 1.5) * MOULD_GAP, GRIDDLE_TOP + 0.08 + height, (row - 0.5) * 2.16 + 0.1];
}

export function tubAt(filling: Filling, height = 0): Vec3 {
  const [x, , z] = cycle(arrangement().tubs, FILLINGS.indexOf(filling));
  return [x, height, z];
}

/** A height of 0 is the counter's top. */
export function customerAt(index: number, height = 0): Vec3 {
  return [(index - 1.5) * MOULD_GAP, height, COUNTER_BACK - 0.5];
}

/** The front row fills first. */
export function bagPlaceAt(index: number): Vec3 {
  const { bag, bagSize } = arrangement();
  const [column, row] = [index % 4, Math.floor(index / 4)];
  return [
    bag[0] + (column - 1.5) * 0.56 * bagSize,
    (0.95 + row * 0.12) * bagSize,
    bag[2] + (0.2 - row * 0.6) * bagSize,
  ];
}

export function aboveTheBag(): Vec3 {
  const { bag, bagSize } = arrangement();
  return [bag[0], bagSize, bag[2]];
}

export function placeOfInput(input: number): Vec3 {
  if (input >= CLICK.shop) return [0, 0, (input - CLICK.shop - 2) * 1.4];
  if (input >= CLICK.bag) return bagPlaceAt(input - CLICK.bag);
  if (input >= CLICK.customer) return customerAt(input - CLICK.customer, 0.6);
  return input >= CLICK.mould ? mouldAt(input - CLICK.mould) : tubAt(cycle(FILLINGS, input - CLICK.filling), 0.5);
}
