import type { Kit, Pose } from '../stage/kit/kit.ts';
import { PI, range, TAU } from '../stage/maths.ts';
import { PALETTE } from '../stage/palette.ts';

// Decals of radius one, to be tinted and sized.

export const LYING: Pose = { at: [0, 0.015, 0], pitch: -PI / 2 };

export function softShadow(kit: Kit): void {
  kit.group({ ...LYING, glow: true }, () => {
    kit.disc(0.5, '#4a3868', { opacity: 0.3 });
    kit.ring(0.5, 1, '#4a3868', { opacity: (x, y) => 0.6 * (1 - Math.hypot(x, y)) });
  });
}

export function solidRing(kit: Kit): void {
  kit.group({ ...LYING, glow: true }, () => {
    kit.disc(0.87, PALETTE.white, { opacity: 0.22 });
    kit.ring(0.87, 1, PALETTE.white);
  });
}

export function dashedRing(kit: Kit): void {
  const dashes = 10;
  kit.group({ ...LYING, glow: true }, () => {
    kit.disc(0.88, PALETTE.white, { opacity: 0.2 });
    for (const dash of range(dashes))
      kit.ring(0.88, 1, PALETTE.white, { roll: (dash * TAU) / dashes, arc: (0.62 * TAU) / dashes });
  });
}
