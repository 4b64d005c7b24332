// The plug, and all that it is joined to.
import { star } from '../../../office/effects.ts';
import { LYING } from '../../../office/floor-marks.ts';
import { INK_WIDTH } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { badge, layer } from './stickers.ts';

export const SOCKET_HEIGHT = 0.26;
/** Above the foot of each, where the cable joins it. */
export const PLUG_HEIGHT = 1.2;
export const MAINS_HEIGHT = 1.75;
export const LIVE = '#ffdf55';
const CABLE = '#4f9aff';
const SLEEPY = '#cfe0ff';

const BOLT: Vec2[] = [
  [0.06, 0.24],
  [-0.16, -0.03],
  [-0.03, -0.03],
  [-0.06, -0.24],
  [0.17, 0.05],
  [0.02, 0.05],
];

export type SocketPart = 'face' | 'light';

/** It looks a little shocked to be empty. */
export function socket(kit: Kit<SocketPart>): void {
  kit.box([1.08, SOCKET_HEIGHT, 1.08], '#f0f2fa', { bevel: 0.07, corner: 0.24, ink: INK_WIDTH });
  kit.part('light', [0, 0, 0], () =>
    kit.disc(0.46, PALETTE.white, { at: [0, SOCKET_HEIGHT + 0.004, 0], pitch: -PI / 2, glow: true }),
  );
  kit.part('face', [0, 0, 0], () =>
    kit.group({ at: [0, SOCKET_HEIGHT + 0.01, 0], pitch: -PI / 2, glow: true }, () => {
      for (const side of SIDES)
        kit.stroke(
          [
            [side * 0.18, 0.24],
            [side * 0.18, 0.04],
          ],
          0.12,
          PALETTE.ink,
        );
      kit.disc(0.1, PALETTE.ink, { at: [0, -0.24, 0] });
    }),
  );
}

export function bigPlug(kit: Kit): void {
  kit.group({ ink: INK_WIDTH, even: true }, () => {
    for (const side of SIDES) kit.box([0.13, 0.3, 0.11], PALETTE.steel, { at: [side * 0.19, 0, 0.14] });
    kit.box([0.96, 0.16, 0.6], PALETTE.yellow, { at: [0, 0.28, 0], bevel: 0.06, corner: 0.22 });
    kit.box([0.8, 0.6, 0.52], PALETTE.yellow, { at: [0, 0.38, 0], bevel: 0.17 });
    for (const rib of range(3)) kit.cylinder(0.21 - rib * 0.03, 0.09, PALETTE.blue, { at: [0, 0.95 + rib * 0.09, 0] });
  });
  kit.polygon(BOLT, PALETTE.ink, { at: [0, 0.68, 0.27], scale: 0.85, glow: true });
}

export function mains(kit: Kit<'coils'>): void {
  kit.box([0.94, 0.2, 0.94], '#39437f', { corner: 0.14 });
  kit.cylinder(0.43, 1.25, '#5f76b8', { at: [0, 0.2, 0] });
  kit.cylinder(0.26, MAINS_HEIGHT - 1.45, PALETTE.steel, { at: [0, 1.45, 0], top: 0.15 });
  kit.polygon(BOLT, LIVE, { at: [0, 0.55, 0.44], glow: true });
  kit.part('coils', [0, 0, 0], () => {
    for (const coil of range(3)) kit.cylinder(0.46, 0.06, LIVE, { at: [0, 0.92 + coil * 0.16, 0], glow: true });
  });
}

/** One unit of cable, along y, or one of the bands of current that run down it. */
export function cableLink(kit: Kit<'sleeve' | 'band'>): void {
  kit.part('sleeve', [0, 0, 0], () => kit.cylinder(0.115, 1, CABLE, { at: [0, -0.5, 0], even: true, ink: 0.025 }));
  kit.part('band', [0, 0, 0], () => kit.cylinder(0.145, 0.09, LIVE, { at: [0, -0.045, 0], glow: true }));
}

export const TRACE_PARTS = ['casing', 'core', 'glow'] as const;
export type TracePart = (typeof TRACE_PARTS)[number];

/** What power leaves on the floor: one tile of a track along +x, or a pool of light. */
export function trace(kit: Kit<TracePart>): void {
  const tile: Vec2[] = [
    [0, 0],
    [1, 0],
  ];
  kit.group({ ...LYING, glow: true }, () => {
    kit.part('casing', [0, 0, 0], () => kit.stroke(tile, 0.21, '#232c60'));
    kit.part('core', [0, 0, 0], () => kit.stroke(tile, 0.12, PALETTE.white));
    kit.part('glow', [0, 0, 0], () =>
      kit.ring(0, 1, PALETTE.white, { opacity: (x, y) => 0.62 * (1 - Math.hypot(x, y)) }),
    );
  });
}

/** It fits over a printer, and covers its face with a sleeping one. */
export function nightwear(kit: Kit<'cap'>): void {
  kit.group({ at: [0, 0.765, 0.47], glow: true }, () => {
    kit.box([0.7, 0.01, 0.35], '#161c38', { pitch: PI / 2, corner: 0.085 });
    for (const side of SIDES) kit.ring(0.06, 0.1, '#9fc2f5', { at: [side * 0.17, 0.06, 0.016], arc: PI, roll: PI });
    kit.disc(0.035, '#9fc2f5', { at: [0, -0.09, 0.016] });
  });
  kit.part('cap', [0, 1.08, 0], () =>
    kit.group({ at: [0, 1.08, 0], ink: 0.025, even: true }, () => {
      kit.cylinder(0.34, 0.11, '#c9d4f8');
      kit.cylinder(0.3, 0.38, '#5468c8', { at: [0, 0.07, 0], top: 0.12, roll: -0.25 });
      kit.limb([0.1, 0.42, 0], [0.38, 0.3, 0], 0.1, '#5468c8');
      kit.ball(0.11, '#c9d4f8', { at: [0.5, 0.2, 0] });
    }),
  );
}

export const POWER_SIGNS = ['snore', 'sleepingFault', 'plugHere', 'thermometer'] as const;
export type PowerSign = (typeof POWER_SIGNS)[number];
export type PowerSignPart = PowerSign | 'mercury' | 'bulb';

/** From the bulb to the top of the thermometer's scale. */
const SCALE = 1.05;

function letterZ(kit: Kit, x: number, y: number, size: number): void {
  const path: Vec2[] = [
    [-size, size],
    [size, size],
    [-size, -size],
    [size, -size],
  ];
  kit.stroke(path, 0.15, PALETTE.ink, { at: [x, y, 0.04] });
  kit.stroke(path, 0.07, SLEEPY, { at: [x, y, 0.05] });
}

function thermometer(kit: Kit<PowerSignPart>): void {
  const tube: Vec2[] = [
    [0, 0],
    [0, SCALE],
  ];
  [PALETTE.white, PALETTE.ink, PALETTE.paper].forEach((colour, depth) => {
    kit.stroke(tube, 0.46 - depth * 0.09, colour, layer(depth));
    kit.disc(0.33 - depth * 0.045, colour, layer(depth));
  });
  kit.part('bulb', [0, 0, 0], () => kit.disc(0.2, PALETTE.white, layer(3)));
  kit.part('mercury', [0, 0.15, 0], () =>
    kit.panel([0.2, SCALE - 0.08], PALETTE.white, { at: [0, SCALE / 2 + 0.11, 0.03] }),
  );
  for (const tick of range(3)) kit.panel([0.12, 0.035], PALETTE.ink, { at: [0.08, 0.42 + tick * 0.24, 0.04] });
}

export function powerSigns(kit: Kit<PowerSignPart>): void {
  kit.group({ glow: true }, () => {
    kit.part('snore', [0, 0, 0], () => {
      letterZ(kit, 0.38, -0.5, 0.09);
      letterZ(kit, 0.62, -0.28, 0.065);
    });
    kit.part('sleepingFault', [0, 0, 0], () =>
      kit.group({ at: [0, -0.25, 0], scale: 0.8 }, () => {
        badge(kit, star(10, 0.34, 0.44), '#a8506c');
        kit.stroke(
          [
            [0, 0.17],
            [0, -0.01],
          ],
          0.12,
          PALETTE.white,
          layer(3),
        );
        kit.disc(0.065, PALETTE.white, { at: [0, -0.17, 0.03] });
        letterZ(kit, 0.46, 0.36, 0.11);
      }),
    );
    kit.part('plugHere', [0, 0, 0], () => {
      badge(
        kit,
        [
          [-0.27, 0.5],
          [0.27, 0.5],
          [0.27, 0],
          [0.5, 0],
          [0, -0.55],
          [-0.5, 0],
          [-0.27, 0],
        ],
        PALETTE.yellow,
      );
      kit.polygon(BOLT, PALETTE.ink, { at: [0, 0.06, 0.03], scale: 1.25 });
    });
    kit.part('thermometer', [0, 0, 0], () => thermometer(kit));
  });
}
