import type { Kit } from '../../stage/kit/kit.ts';
import { cos, PI, range, SIDES, sin, TAU } from '../../stage/maths.ts';
import { HEAD_RADIUS } from './face.ts';

export type Hairstyle = keyof typeof STYLES;

const STYLES = {
  ponytail(kit: Kit, colour: string): void {
    kit.ball(0.18, colour, { at: [0.1, -0.08, -0.44], scale: [1, 0.9, 1.1] });
    kit.ball(0.12, colour, { at: [0.18, -0.06, -0.62], scale: [0.8, 0.8, 1.4], pitch: 0.3, yaw: -0.4 });
  },
  bun(kit: Kit, colour: string): void {
    kit.ball(0.18, colour, { at: [0, 0.46, -0.1] });
    for (const side of SIDES)
      kit.ball(0.2, colour, {
        at: [side * 0.17, 0.28, 0.15],
        scale: [1.1, 0.55, 0.8],
        roll: -side * 0.55,
        pitch: 0.6,
        sides: 7,
      });
  },
  quiff(kit: Kit, colour: string): void {
    for (const lock of range(4)) {
      const at = [-0.16 + lock * 0.12, 0.36 + sin(lock * 1.2) * 0.05, 0.12 - lock * 0.03] as const;
      kit.ball(0.17 - lock * 0.012, colour, { at, scale: [0.8, 1.35, 1.1], roll: -0.5 - lock * 0.15, sides: 7 });
    }
  },
  short(): void {},
  curls(kit: Kit, colour: string): void {
    for (const curl of range(7)) {
      const angle = (curl * TAU) / 7;
      kit.ball(0.165, colour, {
        at: [cos(angle) * 0.29, 0.24 + sin(angle) * 0.12, sin(angle) * 0.25 - 0.09],
        sides: 7,
      });
    }
    kit.ball(0.24, colour, { at: [0, 0.34, -0.08], sides: 8 });
  },
} as const;

export function hair(kit: Kit, style: Hairstyle, colour: string): void {
  kit.ball(HEAD_RADIUS + 0.03, colour, { at: [0, 0.01, -0.01], cut: PI * 0.53, pitch: -0.85 });
  STYLES[style](kit, colour);
}
