import { CylinderGeometry } from 'three';
import { star } from '../../../office/effects.ts';
import { LYING } from '../../../office/floor-marks.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, TAU, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

/** One for each of the rules' symbols. Either the shape or the colour is enough to tell a pair. */
export const PAD_LOOKS = [
  { shape: 'triangle', colour: '#6ff0ff' },
  { shape: 'square', colour: '#ff8fd0' },
  { shape: 'star', colour: '#c8ff6a' },
  { shape: 'circle', colour: PALETTE.white },
] as const;
export type PadShape = (typeof PAD_LOOKS)[number]['shape'];
export type PadPart = PadShape | 'rim';

const OUTLINES: Record<PadShape, Vec2[]> = {
  triangle: star(3, 0.17, 0.34),
  square: [
    [-0.22, -0.22],
    [0.22, -0.22],
    [0.22, 0.22],
    [-0.22, 0.22],
  ],
  star: star(5, 0.15, 0.34),
  circle: star(10, 0.24, 0.24),
};
const HEIGHT = 0.07;
const BEAM = { radius: 0.46, height: 1.3 };

/** Its lit parts are white, to be tinted. */
export function liftPad(kit: Kit<PadPart>): void {
  kit.cylinder(0.58, HEIGHT, PALETTE.steel, { sides: 24, ink: 0.03, even: true });
  kit.group({ at: [0, HEIGHT + 0.004, 0], pitch: -PI / 2, glow: true }, () => {
    kit.disc(0.51, '#18204a');
    kit.group({ at: [0, 0, 0.004] }, () => {
      kit.part('rim', [0, 0, 0], () => kit.ring(0.41, 0.47, PALETTE.white));
      for (const { shape } of PAD_LOOKS) kit.part(shape, [0, 0, 0], () => kit.polygon(OUTLINES[shape], PALETTE.white));
    });
  });
}

export type PadLightPart = 'beam' | 'motes' | 'dot';

/** The light over a pad, or one dot of the arc to its twin. */
export function padLight(kit: Kit<PadLightPart>): void {
  const { radius, height } = BEAM;
  kit.group({ glow: true }, () => {
    kit.part('beam', [0, 0, 0], () => {
      kit.ring(0.58, 1, PALETTE.white, { ...LYING, opacity: (x, y) => 1.1 * (1 - Math.hypot(x, y)) });
      kit.shape(new CylinderGeometry(radius, radius, height, 20, 1, true), PALETTE.white, {
        at: [0, height / 2 + HEIGHT, 0],
        opacity: (_x, y) => (y < 0 ? 0.6 : 0),
      });
    });
    kit.part('motes', [0, 0, 0], () => {
      for (const mote of range(5)) {
        kit.group({ yaw: (mote * 2 * TAU) / 5 }, () =>
          kit.box([0.025, 0.16, 0.025], PALETTE.white, { at: [0.36, 0.1 + mote * 0.12, 0] }),
        );
      }
    });
    kit.part('dot', [0, 0, 0], () => kit.ball(0.06, PALETTE.white));
  });
}
