import type { Filling } from '@out-of-order/games/bungeoppang';
import { FILLINGS } from '@out-of-order/games/bungeoppang';
import { CatmullRomCurve3, TubeGeometry, Vector3 } from 'three';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { cos, PI, range, SIDES, scatter, sin, TAU } from '../../../stage/maths.ts';
import { mix } from '../../../stage/palette.ts';
import { FISH_EYE } from './fish.ts';
export const FILLING_COLOURS: Readonly<Record<Filling, string>> = {
  'red-bean': '#8a2c38',
  custard: '#ffb92e',
  'sweet-potato': '#7d3f9c',
};

/** A heap of each filling, `radius` across its short side. They differ in texture as well as in colour. */
export const HEAPS: Readonly<Record<Filling, (kit: Kit, radius: number) => void>> = {
  'red-bean'(kit, radius) {
    const count = Math.round(radius * radius * 190);
    for (const bean of range(count)) {
      const [angle, out] = [bean * 2.4, Math.sqrt(bean / count)];
      const at: Vec3 = [cos(angle) * out * radius * 1.4, (1 - out * out) * 0.1, sin(angle) * out * radius];
      kit.ball(0.085, mix(FILLING_COLOURS['red-bean'], '#c04c52', scatter(bean)), {
        at,
        scale: [1.35, 0.85, 0.95],
        yaw: bean,
        sides: 6,
      });
      if (bean % 2)
        kit.disc(0.018, '#ffd9d4', { at: [at[0] - 0.02, at[1] + 0.075, at[2] + 0.02], pitch: -1, glow: true });
    }
  },

  custard(kit, radius) {
    const turns = radius * 6.5;
    const swirl = range(40).map((point) => {
      const [angle, out] = [(point / 39) * turns * TAU, radius * (1 - point / 39)];
      return new Vector3(cos(angle) * out * 1.4, (point / 39) ** 2 * 0.14, sin(angle) * out * 0.85);
    });
    kit.shape(new TubeGeometry(new CatmullRomCurve3(swirl), Math.round(turns * 18), 0.1, 7), '#fff3a8', {
      foot: '#ffc23a',
      even: true,
    });
    kit.ball(0.1, '#fff3a8', { at: [0, 0.14, 0], even: true });
    kit.ball(0.1, '#ffd84a', { at: [radius * 1.4, 0, 0], even: true });
  },

  'sweet-potato'(kit, radius) {
    const count = Math.round(radius * radius * 62);
    for (const slice of range(count)) {
      const [angle, out] = [slice * 2.4, Math.sqrt(slice / count)];
      const at: Vec3 = [cos(angle) * out * radius * 1.5, -0.02 + (1 - out) * 0.06, sin(angle) * out * radius * 0.85];
      kit.group({ at, yaw: slice, pitch: scatter(slice, -0.3, 0.3) }, () => {
        kit.cylinder(0.165, 0.14, FILLING_COLOURS['sweet-potato'], { sides: 8 });
        kit.cylinder(0.115, 0.02, '#ffa436', { at: [0, 0.135, 0], sides: 8, even: true });
      });
    }
  },
};

export type GarnishPart = Filling | 'eye' | 'deadEye';

/** What is posed along with a fish: its eye, and the filling while it is open. */
export function garnish(kit: Kit<GarnishPart>): void {
  for (const filling of FILLINGS) {
    kit.part(filling, [-0.17, 0, 0], () => {
      kit.group({ at: [-0.17, 0.12, 0.02] }, () => {
        kit.ball(0.27, FILLING_COLOURS[filling], { at: [0, -0.04, 0], scale: [1.4, 0.4, 1], sides: 12 });
        HEAPS[filling](kit, 0.25);
      });
    });
  }
  kit.group({ at: FISH_EYE, pitch: -PI / 2, glow: true }, () => {
    kit.part('eye', [0, 0, 0], () => {
      kit.disc(0.058, '#5a260c');
      kit.disc(0.02, '#fff6dc', { at: [-0.018, 0.02, 0.004] });
    });
    kit.part('deadEye', [0, 0, 0], () => {
      for (const side of SIDES)
        kit.stroke(
          [
            [-0.08, side * 0.08],
            [0.08, -side * 0.08],
          ],
          0.045,
          '#f0cf9c',
          { at: [0, 0, 0.06] },
        );
    });
  });
}

/** Each blob of a puddle, as its place across and along the mould, and its radius. */
const BLOBS = [
  [0.02, 0.4, 0.3],
  [-0.22, 0.55, 0.19],
  [0.26, 0.62, 0.13],
  [-0.5, 0.74, 0.07],
  [0.52, 0.76, 0.06],
] as const;

/** What runs out of a torn bread: raw batter, and the filling. */
export function spill(kit: Kit<Filling>): void {
  for (const [x, z, radius] of BLOBS)
    kit.ball(radius, '#fff6dc', { at: [x, 0.01, z], scale: [1.2, 0.03 / radius, 1], sides: 12, glow: true });
  for (const filling of FILLINGS) {
    kit.part(filling, [0, 0, 0], () => {
      kit.ball(0.24, FILLING_COLOURS[filling], { at: [0, 0.05, 0.12], scale: [1.1, 0.25, 1.5], sides: 12 });
      kit.group({ at: [0, 0.1, 0.2], scale: 0.8 }, () => HEAPS[filling](kit, 0.22));
    });
  }
}
