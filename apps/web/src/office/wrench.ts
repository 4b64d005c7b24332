import type { Kit } from '../stage/kit/kit.ts';
import { cos, range, sin, TAU, type Vec2 } from '../stage/maths.ts';
import { PALETTE } from '../stage/palette.ts';

/** The open jaw, centred on the origin and biting upwards. */
export const JAW: readonly Vec2[] = [
  ...range(13).map((point): Vec2 => {
    const angle = 0.5 + (point / 12) * (TAU - 1);
    return [sin(angle) * 0.28, cos(angle) * 0.28];
  }),
  [-0.115, 0],
  [0, -0.06],
  [0.115, 0],
];

/** Held at the origin. */
export function wrench(kit: Kit): void {
  kit.box([0.15, 0.9, 0.09], '#d5e4fa', { at: [0, -0.2, 0] });
  kit.box([0.2, 0.46, 0.15], PALETTE.blue, { at: [0, -0.28, 0], bevel: 0.06 });
  kit.slab(JAW, 0.08, '#f2f8ff', { at: [0, 0.86, 0], roll: 0.25, bevel: 0.03, even: true, foot: '#b9d0f2' });
}
