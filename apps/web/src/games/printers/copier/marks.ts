// What the fight puts on the floor. Danger is orange and striped, and fills up as its moment comes. Green is where to go.
import { LYING } from '../../../office/floor-marks.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { layer } from '../models/stickers.ts';
import { COPIER_COLOURS } from './body.ts';
import { STAMP_INK } from './hands.ts';
import { lettering } from './lettering.ts';
import { words } from './words.ts';

const FLAT = { ...LYING, glow: true } as const;
const EDGE = '#ffd08a';
const LANE_WIDTH = 0.95;
export const LANE_CHEVRONS = 18;
export const CHEVRON_GAP = 0.75;

/** It points down the picture, which on the floor is +z. */
function chevron(kit: Kit, [width, depth]: Vec2, thickness: number, colour: string, y: number): void {
  // biome-ignore format: an outline
  kit.polygon(
    [[-width, y], [0, y - depth], [width, y], [width, y + thickness], [0, y - depth + thickness], [-width, y + thickness]],
    colour,
  );
}

export type LanePart = 'bed' | 'fill' | `chevron ${number}`;

/** It runs along +z from the origin. The bed and the fill are one tile long, to be stretched. */
export function lane(kit: Kit<LanePart>): void {
  const strip = (width: number, colour: string, x = 0, opacity = 1): void =>
    kit.panel([width, 1], colour, { at: [x, -0.5, 0], opacity });
  kit.group(FLAT, () => {
    kit.part('bed', [0, 0, 0], () => {
      strip(LANE_WIDTH, PALETTE.amber, 0, 0.3);
      for (const side of SIDES) strip(0.17, PALETTE.ink, (side * LANE_WIDTH) / 2);
      for (const side of SIDES) strip(0.08, EDGE, (side * LANE_WIDTH) / 2);
    });
    kit.part('fill', [0, 0, 0], () => strip(LANE_WIDTH - 0.16, PALETTE.amber));
    for (const index of range(LANE_CHEVRONS))
      kit.part(`chevron ${index}`, [0, 0, 0], () =>
        chevron(kit, [0.3, 0.24], 0.15, EDGE, -(index + 0.6) * CHEVRON_GAP),
      );
  });
}

/** From -1 to 1 each way. */
export function stampSquare(kit: Kit<'fill' | 'sign'>): void {
  kit.group(FLAT, () => {
    kit.panel([2, 2], PALETTE.amber, { opacity: 0.3 });
    for (const stripe of range(4)) {
      const [near, far] = [stripe / 2, stripe / 2 + 0.25];
      // biome-ignore format: a stripe across a corner
      for (const roll of [0, PI])
        kit.polygon([[-1, near - 1], [near - 1, -1], [far - 1, -1], [-1, far - 1]], PALETTE.amber, { roll, opacity: 0.6 });
    }
    kit.part('fill', [0, 0, 0], () => kit.panel([2, 2], PALETTE.amber));
    frame(kit, [1, 1], 0.15, PALETTE.ink);
    frame(kit, [1, 1], 0.07, EDGE);
    kit.part('sign', [0, 0, 0], () => {
      kit.panel([0.22, 0.75], PALETTE.ink, { at: [0, 0.2, 0] });
      kit.disc(0.14, PALETTE.ink, { at: [0, -0.45, 0] });
    });
  });
}

function frame(kit: Kit, [x, y]: Vec2, width: number, colour: string): void {
  for (const side of SIDES) {
    kit.panel([2 * x + width, width], colour, { at: [0, side * y, 0] });
    kit.panel([width, 2 * y - width], colour, { at: [side * x, 0, 0] });
  }
}

export function imprint(kit: Kit): void {
  const colour = '#ff8a94';
  kit.group(FLAT, () => {
    frame(kit, [1.2, 0.55], 0.09, colour);
    lettering(kit, words.denied, [2.2, 0.85], colour);
  });
}

function powerSymbol(kit: Kit, colour: string): void {
  kit.ring(0.19, 0.3, colour, { roll: PI / 2 + 0.6, arc: 2 * PI - 1.2 });
  kit.panel([0.1, 0.34], colour, { at: [0, 0.17, 0] });
}

/** Its cap is white, to be tinted. */
export function powerButton(kit: Kit<'cap'>): void {
  kit.detail = 1.5;
  kit.cylinder(0.68, 0.05, COPIER_COLOURS.gold, { ink: 0.035, even: true });
  kit.part('cap', [0, 0, 0], () => {
    kit.cylinder(0.55, 0.2, PALETTE.white, { ink: 0.03, even: true });
    kit.group({ at: [0, 0.21, 0], pitch: -PI / 2, scale: 1.3, glow: true }, () => powerSymbol(kit, PALETTE.ink));
  });
}

/** Half a disc of radius one, towards +z. Its arrows point at the origin. */
export function feeder(kit: Kit<'arrows'>): void {
  kit.group(FLAT, () => {
    kit.disc(1, PALETTE.green, { roll: PI, arc: PI, opacity: 0.35 });
    kit.ring(0.95, 1, PALETTE.green, { roll: PI, arc: PI });
    kit.part('arrows', [0, 0, 0], () => {
      for (const spoke of range(5))
        kit.group({ roll: PI + (spoke - 2) * 0.56 }, () => chevron(kit, [0.13, 0.1], 0.07, PALETTE.white, 0.84));
    });
  });
}

export function paperDart(kit: Kit): void {
  for (const side of SIDES) {
    kit.group({ roll: side * 0.3 }, () =>
      // biome-ignore format: a wing
      kit.slab([[0, 0.6], [side * 0.45, -0.45], [0, -0.28]], 0.02, side < 0 ? PALETTE.white : '#e4dcf4', {
        pitch: PI / 2,
        even: true,
        ink: 0.035,
      }),
    );
    kit.box([0.05, 0.01, 0.9], PALETTE.white, { at: [side * 0.2, 0, -1.05], glow: true });
  }
  kit.box([0.06, 0.03, 0.7], STAMP_INK, { at: [0, 0.03, 0.05], glow: true });
}

export function powerSign(kit: Kit<'power'>): void {
  kit.part('power', [0, 0, 0], () =>
    kit.group({ glow: true }, () => {
      kit.disc(0.46, PALETTE.ink);
      kit.disc(0.4, PALETTE.green, layer(1));
      kit.group({ ...layer(2), scale: 0.9 }, () => powerSymbol(kit, PALETTE.ink));
    }),
  );
}
