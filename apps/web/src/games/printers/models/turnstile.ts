// People go through towards +z.
import { Vector3 } from 'three';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, TAU, type Vec2, type Vec3 } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';

export const ARMS = 3;
/** The arms turn about this, so that one lies across the way while the others hang down. */
export const AXLE = new Vector3(1, -1, 0).normalize();

const HUB: Vec3 = [-0.34, 0.6, 0];
const ARM_LENGTH = 0.66;

const CHEVRON: Vec2[] = [
  [-0.26, 0.1],
  [0, -0.12],
  [0.26, 0.1],
];

export type TurnstilePart = 'arms' | 'lamps';

export function turnstile(kit: Kit<TurnstilePart>): void {
  kit.box([0.96, 0.02, 0.98], mix(PALETTE.green, PALETTE.deep, 0.7), { corner: 0.08, bevel: 0, even: true });
  kit.group({ ink: 0.03 }, () => {
    for (const side of SIDES) kit.box([0.2, 0.6, 0.62], PALETTE.slate, { at: [side * 0.5, 0, 0], bevel: 0.08 });
    kit.part('lamps', [0, 0, 0], () => {
      for (const side of SIDES)
        kit.box([0.24, 0.14, 0.66], PALETTE.white, { at: [side * 0.5, 0.58, 0], glow: true, bevel: 0.06 });
    });
    kit.part('arms', HUB, () => {
      kit.ball(0.13, PALETTE.steel, { at: HUB });
      for (const arm of range(ARMS)) {
        const tip = new Vector3(ARM_LENGTH, 0, 0).applyAxisAngle(AXLE, (arm * TAU) / ARMS).add(new Vector3(...HUB));
        kit.limb(HUB, tip.toArray(), 0.062, PALETTE.steel, { even: true });
      }
    });
  });
}

/** A sign for whoever comes the wrong way. */
export function noEntry(kit: Kit): void {
  kit.group({ glow: true }, () => {
    kit.disc(0.36, PALETTE.white);
    kit.disc(0.32, PALETTE.ink, { at: [0, 0, 0.01] });
    kit.disc(0.27, PALETTE.amber, { at: [0, 0, 0.02] });
    kit.panel([0.38, 0.12], PALETTE.ink, { at: [0, 0, 0.03] });
  });
}

/** One of the arrows that run along the floor and through. */
export function wayArrow(kit: Kit): void {
  kit.group({ at: [0, 0.03, 0], pitch: -PI / 2, glow: true }, () => {
    kit.stroke(CHEVRON, 0.2, PALETTE.ink);
    kit.stroke(CHEVRON, 0.12, PALETTE.green, { at: [0, 0, 0.004] });
  });
}
