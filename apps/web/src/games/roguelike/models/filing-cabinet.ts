import { mug } from '../../../office/cups.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { range } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';

export type FilingPart = 'body' | 'lamp' | 'clutter';

const HEIGHT = 0.56;
const TIN = '#e6f0f4';

/** The walls of a level. Tinting its body puts it in the dark, or under its lamp. */
export function filingCabinet(kit: Kit<FilingPart>): void {
  kit.part('body', [0, 0, 0], () => {
    kit.box([0.86, HEIGHT - 0.03, 0.76], mix(TIN, PALETTE.deep, 0.25), { bevel: 0.05, ink: 0.02 });
    kit.box([0.88, 0.06, 0.78], TIN, { at: [0, HEIGHT - 0.06, 0], bevel: 0.03, ink: 0.02, even: true });
    for (const drawer of range(2)) {
      const y = 0.05 + drawer * 0.225;
      kit.box([0.72, 0.19, 0.06], TIN, { at: [0, y, 0.38], even: true });
      kit.box([0.28, 0.04, 0.06], PALETTE.ink, { at: [0, y + 0.06, 0.42] });
    }
  });
  kit.part('lamp', [0, HEIGHT, 0], () => kit.group({ at: [0.02, HEIGHT, 0.16], scale: 0.72 }, () => deskLamp(kit)));
  kit.part('clutter', [0, HEIGHT, 0], () => {
    kit.box([0.32, 0.05, 0.4], '#c3cbf0', { at: [-0.13, HEIGHT, 0.02], yaw: 0.4, bevel: 0 });
    kit.group({ at: [0.24, HEIGHT, 0.14] }, () => mug(kit, '#a87f98'));
  });
}

export function deskLamp(kit: Kit): void {
  const shade: Vec2[] = [
    [0.21, 0],
    [0.19, 0.09],
    [0.12, 0.18],
    [0.07, 0.22],
    [0.06, 0.3],
    [0, 0.31],
  ];
  kit.cylinder(0.13, 0.05, PALETTE.deep, { at: [-0.22, 0, -0.14] });
  kit.limb([-0.22, 0.04, -0.14], [-0.32, 0.3, -0.16], 0.03, PALETTE.deep);
  kit.limb([-0.32, 0.3, -0.16], [-0.02, 0.5, -0.06], 0.03, PALETTE.deep);
  kit.group({ at: [0.1, 0.36, 0.06], roll: 0.42, pitch: -0.95, glow: true }, () => {
    kit.lathe(shade, '#c9502e', { foot: '#f5873c', sides: 12 });
    kit.ball(0.185, '#fffef2', { scale: [1, 0.7, 1], sides: 12 });
  });
}
