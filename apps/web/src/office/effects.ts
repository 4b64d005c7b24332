import type { Kit } from '../stage/kit/kit.ts';
import { cos, PI, range, sin, type Vec2 } from '../stage/maths.ts';
import { PALETTE } from '../stage/palette.ts';

/** The outline of a star, with one point straight up. */
export function star(points: number, inner: number, outer: number): Vec2[] {
  return range(points * 2).map((corner) => {
    const [angle, radius] = [(corner * PI) / points, corner % 2 ? inner : outer];
    return [sin(angle) * radius, cos(angle) * radius];
  });
}

/** Loose paper always curls, and carries three fat lines of print. */
export function sheet(kit: Kit, ink = 0.018): void {
  kit.group({ even: true }, () => {
    kit.box([0.32, 0.015, 0.28], PALETTE.white, { ink });
    kit.box([0.32, 0.015, 0.16], PALETTE.white, { at: [0, 0.03, -0.21], pitch: 0.4, ink });
    for (const line of range(3))
      kit.panel([0.2, 0.028], PALETTE.steel, { at: [0, 0.02, -0.07 + line * 0.07], pitch: -PI / 2 });
  });
}

// The rest are white and about one unit in radius, to be tinted and sized as particles.

export function puff(kit: Kit): void {
  kit.group({ even: true }, () => {
    kit.ball(1, PALETTE.white, { sides: 10 });
    kit.ball(0.7, PALETTE.white, { at: [0.65, -0.25, -0.5], sides: 7 });
    kit.ball(0.6, PALETTE.white, { at: [-0.6, -0.25, 0.55], sides: 7 });
  });
}

export function spark(kit: Kit): void {
  for (const side of range(4)) kit.polygon(star(4, 0.32, 1), PALETTE.white, { yaw: (side * PI) / 2, glow: true });
}

export function confetto(kit: Kit): void {
  kit.box([1.6, 0.1, 0.9], PALETTE.white, { bevel: 0, glow: true });
}
