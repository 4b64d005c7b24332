// A door and its plates share a badge, which is a colour and a shape. What is white here is tinted with that colour.
import { LYING } from '../../../office/floor-marks.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { cos, PI, range, SIDES, sin, TAU, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

export const BADGES = [
  { shape: 'circle', colour: '#0cc4de' },
  { shape: 'triangle', colour: '#ff62ab' },
  { shape: 'square', colour: '#9ad01c' },
] as const;
export type Badge = (typeof BADGES)[number];
export type Shape = Badge['shape'];

export const LEAF_HEIGHT = 0.92;
/** The timer over a door has this many segments. */
export const SEGMENTS = 10;

const regular = (corners: number, radius: number, turn = 0): Vec2[] =>
  range(corners).map((corner) => [
    sin(turn + (corner * TAU) / corners) * radius,
    cos(turn + (corner * TAU) / corners) * radius,
  ]);

const OUTLINES: Record<Shape, Vec2[]> = {
  circle: regular(20, 0.85),
  triangle: regular(3, 1.1).map(([x, y]) => [x, y - 0.15]),
  square: regular(4, 1.05, PI / 4),
};

/** Every shape, as a part of its own, so that all but one can be hidden. `place` calls `draw` wherever one goes. */
function shapes(kit: Kit<Shape>, radius: number, place: (draw: () => void) => void): void {
  for (const { shape } of BADGES) {
    kit.part(shape, [0, 0, 0], () =>
      place(() =>
        kit.group({ scale: radius, ink: 0, glow: true }, () => {
          kit.polygon(OUTLINES[shape], PALETTE.ink, { scale: 1.3 });
          kit.polygon(OUTLINES[shape], PALETTE.white, { at: [0, 0, 0.04], scale: 0.92 });
        }),
      ),
    );
  }
}

export type HalfDoorPart = Shape | 'lamp' | 'leaf' | 'frame' | 'emblem' | 'sill';

/** A post on the origin, and a leaf that reaches one tile along +x. */
export function halfDoor(kit: Kit<HalfDoorPart>): void {
  kit.group({ ink: 0.03 }, () => {
    kit.box([0.22, 1.02, 0.4], PALETTE.slate, { bevel: 0.06 });
    kit.part('lamp', [0, 1, 0], () =>
      kit.box([0.28, 0.17, 0.46], PALETTE.white, { at: [0, 1, 0], bevel: 0.07, glow: true }),
    );
    kit.part('leaf', [0, 0, 0], () => {
      kit.part('frame', [0, 0, 0], () =>
        kit.box([1, LEAF_HEIGHT - 0.06, 0.13], PALETTE.white, { at: [0.5, 0.06, 0], even: true }),
      );
      kit.box([0.76, 0.16, 0.15], PALETTE.paper, { at: [0.52, 0.16, 0], bevel: 0, ink: 0, even: true });
    });
  });
  kit.part('sill', [0, 0, 0], () => kit.box([1, 0.02, 0.46], PALETTE.white, { at: [0.5, 0, 0], bevel: 0, even: true }));
  kit.part('emblem', [0, 0, 0], () =>
    shapes(kit, 0.17, (draw) => {
      for (const side of SIDES) kit.group({ at: [0, 0, side * 0.08], yaw: side > 0 ? 0 : PI }, draw);
    }),
  );
}

export type PlatePart = Shape | 'pad' | 'emblem';

export function plate(kit: Kit<PlatePart>): void {
  kit.box([0.94, 0.04, 0.94], PALETTE.ink, { corner: 0.2, bevel: 0.01, even: true });
  kit.part('pad', [0, 0, 0], () => {
    kit.box([0.82, 0.12, 0.82], PALETTE.white, { corner: 0.16, even: true });
    kit.part('emblem', [0, 0, 0], () =>
      shapes(kit, 0.23, (draw) => kit.group({ at: [0, 0.125, 0], pitch: -PI / 2 }, draw)),
    );
  });
}

/** One of the lights in the carpet that lead from a plate to its door. */
export function floorLight(kit: Kit): void {
  kit.group({ ...LYING, glow: true }, () => kit.disc(1, PALETTE.white));
}

export type TimerPart = Shape | 'face' | `segment${number}`;

/** A sign that shows how much longer a door stays open. Its segments run clockwise from the top. */
export function doorTimer(kit: Kit<TimerPart>): void {
  kit.group({ glow: true }, () => {
    kit.disc(0.45, PALETTE.white);
    kit.disc(0.41, PALETTE.ink, { at: [0, 0, 0.01] });
    kit.part('face', [0, 0, 0], () => kit.disc(0.24, PALETTE.white, { at: [0, 0, 0.02] }));
    const arc = TAU / SEGMENTS;
    for (const segment of range(SEGMENTS)) {
      kit.part(`segment${segment}`, [0, 0, 0], () =>
        kit.ring(0.27, 0.38, PALETTE.white, {
          at: [0, 0, 0.02],
          roll: PI / 2 - (segment + 0.93) * arc,
          arc: 0.86 * arc,
        }),
      );
    }
    shapes(kit, 0.13, (draw) => kit.group({ at: [0, 0, 0.03] }, draw));
  });
}
