import { INK_WIDTH } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { cos, PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

const LYING = { at: [0, 0.02, 0], pitch: -PI / 2, glow: true } as const;

/** One tile of a cart's lane. It points along +z. */
export function laneTile(kit: Kit, colour: string = PALETTE.violet, opacity = 0.45): void {
  kit.group(LYING, () => {
    kit.panel([0.9, 1], colour, { opacity });
    kit.stroke(
      [
        [-0.28, 0.16],
        [0, -0.16],
        [0.28, 0.16],
      ],
      0.13,
      PALETTE.white,
    );
  });
}

/** Of radius one. */
export function wetPatch(kit: Kit): void {
  kit.group(LYING, () => {
    kit.disc(0.96, '#5ec8ff', { opacity: 0.6 });
    kit.ring(0.96, 1, PALETTE.white);
    for (const glint of range(9)) {
      const [angle, out] = [glint * 2.4, 0.8 * Math.sqrt((glint + 1) / 9)];
      kit.ring(0.1, 0.125, PALETTE.white, {
        at: [cos(angle) * out, sin(angle) * out, 0],
        arc: 2,
        roll: glint,
        opacity: 0.9,
      });
    }
  });
}

export function wetFloorSign(kit: Kit): void {
  for (const side of SIDES)
    kit.box([0.46, 0.72, 0.04], PALETTE.yellow, {
      at: [0, 0, side * 0.18],
      pitch: -side * 0.25,
      ink: 0.03,
      even: true,
    });
  kit.polygon(
    [
      [0, 0.17],
      [-0.15, -0.1],
      [0.15, -0.1],
    ],
    PALETTE.ink,
    { at: [0, 0.38, 0.115], pitch: -0.25 },
  );
}

export function fireBell(kit: Kit): void {
  kit.lathe(
    [
      [0.42, 0],
      [0.3, 0.14],
      [0.26, 0.42],
      [0.14, 0.58],
      [0, 0.62],
    ],
    PALETTE.red,
    { at: [0, -0.62, 0], sides: 12, ink: INK_WIDTH, even: true },
  );
  kit.ball(0.11, PALETTE.yellow, { at: [0, -0.68, 0], ink: INK_WIDTH });
}

export function alarmClock(kit: Kit): void {
  kit.group({ ink: INK_WIDTH, even: true }, () => {
    kit.cylinder(0.36, 0.16, PALETTE.red, { pitch: PI / 2 });
    for (const side of SIDES) kit.ball(0.14, PALETTE.yellow, { at: [side * 0.25, 0.35, 0.08] });
  });
  kit.disc(0.28, PALETTE.white, { at: [0, 0, 0.17], glow: true });
  kit.stroke(
    [
      [0, 0.19],
      [0, 0],
      [0.13, -0.06],
    ],
    0.06,
    PALETTE.ink,
    { at: [0, 0, 0.18] },
  );
}
