import type { Kit } from '../../../stage/kit/kit.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { cycle, PI, range, SIDES, scatter, TAU, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { puff } from '../../effects.ts';
import type { Furniture, Piece, Site } from '../decor.ts';
import { notice } from '../fittings.ts';
import { isInFront, oneTile } from '../room.ts';
import { COLOURS } from './colours.ts';
import { words } from './words.ts';

export const SYMBOLS = { rack: '1', lowRack: '2', cat: '3', cloud: '4', backup: '5', generator: '6' } as const;

/** Between the angles that the camera takes, so that an exhibit faces both. */
export const EXHIBIT_YAW = 0.33 * PI;
export const PLINTH_HEIGHT = 0.42;
export const WHEEL_HUB = PLINTH_HEIGHT + 0.46;
const RACK_WIDTH = 0.9;
const UNIT = 0.26;
const UNITS = { tall: 6, low: 2 };
const LEDS: readonly [string, ...string[]] = [COLOURS.ice, '#2c4070', '#5dffb0', COLOURS.ice, '#2c4070', PALETTE.white];
const FUR = '#ffb36b';

const label = (text: string): Picture => notice(COLOURS.card, [text, 18, PALETTE.ink]);
const LABELS = { cloud: label(words.cloud), backup: label(words.backup), generator: label(words.generator) };

/** A rack is cut down where it would hide the floor. */
export function unitsOf(piece: Piece, site: Site): number {
  return isInFront(piece, site) ? UNITS.low : UNITS.tall;
}

/** Where a unit's busy light is, on the front that faces +z. */
export function busyLightOf(unit: number): Vec3 {
  return [0.3, 0.2 + unit * UNIT, RACK_WIDTH / 2 + 0.02];
}

const heightOf = (units: number): number => 0.14 + units * UNIT;

/** It has two fronts, since the camera sees it from either. */
export function rack(kit: Kit, units: number, variety: number): void {
  kit.box([RACK_WIDTH, heightOf(units), RACK_WIDTH], COLOURS.rack, { bevel: 0.05 });
  kit.group({ at: [0, heightOf(units) + 0.004, 0], pitch: -PI / 2 }, () => lid(kit, units === UNITS.low));
  for (const face of range(2)) {
    kit.group({ yaw: (face * PI) / 2, glow: true }, () => {
      for (const unit of range(units)) rackUnit(kit, busyLightOf(unit)[1], variety * 31 + face * 13 + unit * 5);
    });
  }
}

/** A low rack stands in the way, and from above only a pale lid tells it from the floor. */
function lid(kit: Kit, isPale: boolean): void {
  if (isPale) kit.panel([0.8, 0.8], COLOURS.lid);
  for (const slot of range(4))
    kit.panel([0.56, 0.06], isPale ? COLOURS.rack : '#394080', { at: [0, slot * 0.13 - 0.12, 0.004] });
  kit.panel([0.12, 0.06], COLOURS.ice, { at: [-0.22, -0.28, 0.004], glow: true });
}

function rackUnit(kit: Kit, y: number, key: number): void {
  const front = RACK_WIDTH / 2;
  kit.panel([0.76, 0.2], COLOURS.bay, { at: [0, y, front + 0.004] });
  kit.panel([scatter(key, 0.08, 0.2), 0.035], '#3f8fc8', { at: [0.11, y, front + 0.01] });
  for (const led of range(3)) {
    const colour = cycle(LEDS, Math.floor(scatter(key + led * 0.37, 0, LEDS.length)));
    kit.panel([0.065, 0.065], colour, { at: [led * 0.11 - 0.3, y, front + 0.01] });
  }
}

/** The warmest seat in the building is taken. */
export function cat(kit: Kit): void {
  kit.group({ at: [0, heightOf(UNITS.low), 0], yaw: EXHIBIT_YAW, even: true }, () => {
    kit.ball(0.31, FUR, { at: [-0.04, 0.13, 0], scale: [1.2, 0.68, 0.95] });
    for (const stripe of range(3))
      kit.hoop(0.24, 0.03, '#e08a44', { at: [stripe * 0.12 - 0.22, 0.09, 0], yaw: PI / 2, arc: PI });
    kit.ball(0.19, FUR, { at: [0.22, 0.2, 0.17] });
    for (const side of SIDES) {
      kit.cylinder(0.08, 0.16, FUR, { at: [0.22 + side * 0.1, 0.32, 0.15], top: 0.005, roll: -side * 0.3 });
      kit.hoop(0.04, 0.012, PALETTE.ink, { at: [0.22 + side * 0.075, 0.28, 0.335], arc: PI, roll: PI });
    }
    kit.limb([-0.38, 0.06, 0.1], [-0.26, 0.06, 0.32], 0.06, FUR);
    kit.limb([-0.26, 0.06, 0.32], [-0.02, 0.06, 0.36], 0.06, '#fff0dc');
  });
}

export function cloud(kit: Kit): void {
  kit.group({ scale: 0.24 }, () => puff(kit));
  for (const side of SIDES) kit.ball(0.028, PALETTE.ink, { at: [side * 0.07, 0.08, 0.215] });
}

function cage(kit: Kit): void {
  kit.cylinder(0.42, 0.02, '#8fe8ff', { glow: true });
  for (const bar of range(4))
    kit.hoop(0.42, 0.014, '#b4c8f0', { yaw: (bar * PI) / 4 + 0.4, arc: PI, scale: [1, 2, 1], even: true });
  kit.hoop(0.06, 0.016, '#b4c8f0', { at: [0, 0.91, 0], even: true });
}

/** All of the company's data, on a cushion. */
function floppyDisk(kit: Kit): void {
  kit.box([0.66, 0.13, 0.6], '#b0507c', { bevel: 0.06, corner: 0.14 });
  kit.group({ at: [0, 0.12, 0.1], pitch: -0.45, even: true }, () => {
    kit.box([0.56, 0.56, 0.05], '#20244c');
    kit.panel([0.42, 0.26], PALETTE.paper, { at: [0, 0.38, 0.03] });
    for (const line of range(2)) kit.panel([0.3, 0.025], PALETTE.slate, { at: [0, 0.34 + line * 0.08, 0.035] });
    kit.panel([0.28, 0.17], PALETTE.steel, { at: [0, 0.1, 0.03] });
    kit.panel([0.06, 0.11], '#20244c', { at: [0.06, 0.1, 0.035] });
  });
}

/** It turns about z. */
export function hamsterWheel(kit: Kit): void {
  kit.group({ even: true }, () => {
    for (const side of SIDES) kit.hoop(0.38, 0.025, PALETTE.steel, { at: [0, 0, side * 0.12], sides: 16 });
    for (const rung of range(10)) {
      kit.group({ roll: (rung * TAU) / 10 }, () => kit.box([0.03, 0.02, 0.24], PALETTE.steel, { at: [0, 0.37, 0] }));
    }
  });
}

export function hamster(kit: Kit): void {
  kit.group({ even: true }, () => {
    kit.ball(0.14, FUR, { scale: [1.25, 0.95, 0.9] });
    kit.ball(0.1, '#fff0dc', { at: [0.15, 0.05, 0.01] });
    kit.ball(0.045, '#f0909c', { at: [0.11, 0.16, 0.05] });
    kit.ball(0.02, PALETTE.ink, { at: [0.19, 0.1, 0.085] });
  });
}

function wheelStand(kit: Kit): void {
  for (const side of SIDES) kit.limb([side * 0.2, 0, -0.18], [0, WHEEL_HUB - PLINTH_HEIGHT, -0.18], 0.03, COLOURS.rack);
}

function exhibit(name: Picture, build: (kit: Kit) => void): Furniture {
  return oneTile((kit) => {
    kit.footprint([0.95, 0.95], 0.8);
    kit.box([0.92, PLINTH_HEIGHT, 0.92], COLOURS.trim, { corner: 0.3 });
    kit.group({ yaw: EXHIBIT_YAW }, () => {
      kit.sign([1, 0.27], name, { at: [0, 0.24, 0.6], pitch: -0.45 });
      kit.group({ at: [0, PLINTH_HEIGHT, 0] }, () => build(kit));
    });
  });
}

function standRack(kit: SceneryKit, units: number, { area: [x, z] }: Piece): void {
  kit.footprint([1, 1], 0.85);
  rack(kit, units, x + z * 7);
}

export function lowRack(kit: Kit, variety = 0): void {
  rack(kit, UNITS.low, variety);
}

const LOW_RACK = oneTile((kit, piece) => standRack(kit, UNITS.low, piece));

export const FURNITURE: Readonly<Record<string, Furniture>> = {
  '#': LOW_RACK,
  [SYMBOLS.rack]: oneTile((kit, piece, site) => standRack(kit, unitsOf(piece, site), piece)),
  [SYMBOLS.lowRack]: LOW_RACK,
  [SYMBOLS.cat]: oneTile((kit, piece) => {
    standRack(kit, UNITS.low, piece);
    cat(kit);
  }),
  [SYMBOLS.cloud]: exhibit(LABELS.cloud, cage),
  [SYMBOLS.backup]: exhibit(LABELS.backup, floppyDisk),
  [SYMBOLS.generator]: exhibit(LABELS.generator, wheelStand),
};
