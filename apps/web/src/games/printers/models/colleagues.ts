import { onFace } from '../../../office/people/face.ts';
import type { PersonPart } from '../../../office/people/person.ts';
import { INK_WIDTH, person } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';

const SUIT = '#7426ad';

/** Broad, suited and moustached, with a clipboard. */
export function suitedManager(kit: Kit<PersonPart>): void {
  kit.group({ scale: [1.18, 1.12, 1.1] }, () =>
    person(kit, {
      skin: SKIN.light,
      hair: '#d9d6e2',
      hairstyle: 'short',
      mood: 'cross',
      shirt: SUIT,
      trousers: '#3d2170',
      shoes: PALETTE.ink,
      leftHand: { at: [0.36, 0.78, 0.3], holding: () => clipboard(kit) },
      outfit() {
        for (const side of SIDES) kit.box([0.24, 0.14, 0.3], SUIT, { at: [side * 0.26, 0.84, 0], ink: INK_WIDTH });
        kit.polygon(
          [
            [-0.13, 0.16],
            [0, -0.18],
            [0.13, 0.16],
          ],
          PALETTE.white,
          { at: [0, 0.76, 0.27], pitch: -0.25 },
        );
        kit.box([0.08, 0.3, 0.03], PALETTE.red, { at: [0, 0.55, 0.3], pitch: -0.15 });
      },
      hat() {
        onFace(kit, 0, -0.28, () => kit.box([0.3, 0.08, 0.08], '#8f88a6'));
        kit.cylinder(0.46, 0.05, SUIT, { at: [0, 0.26, -0.06], pitch: -0.3 });
        kit.ball(0.32, SUIT, { at: [0, 0.3, -0.07], cut: PI / 2, pitch: -0.3, scale: [1, 1.15, 1] });
      },
    }),
  );
}

function clipboard(kit: Kit): void {
  kit.group({ pitch: -0.4 }, () => {
    kit.box([0.32, 0.42, 0.04], PALETTE.walnut, { at: [0, -0.05, 0.08] });
    kit.panel([0.24, 0.32], PALETTE.white, { at: [0, 0.15, 0.105], ink: 0 });
  });
}

/** Mostly a tower of paper, with somebody worried behind it. */
export function ladenWriter(kit: Kit<PersonPart>): void {
  person(kit, {
    skin: SKIN.dark,
    hair: '#2c2236',
    hairstyle: 'bun',
    mood: 'worried',
    glasses: true,
    shirt: PALETTE.violet,
    trousers: '#4b2a7c',
    leftHand: { at: [0.24, 0.5, 0.4] },
    rightHand: { at: [-0.24, 0.5, 0.4] },
    hat() {
      for (const ream of range(8)) {
        const colour = ream % 3 === 1 ? PALETTE.violet : PALETTE.white;
        kit.box([0.56, 0.15, 0.46], colour, {
          at: [sin(ream) * 0.06, 0.4 + ream * 0.16, -0.1 + ream * 0.04],
          pitch: 0.3,
          yaw: sin(ream * 2.1) * 0.3,
          bevel: 0,
          ink: 0.028,
        });
      }
    },
  });
}

/** Nobody is pushing it. */
export function loadedCart(kit: Kit): void {
  kit.group({ ink: INK_WIDTH }, () => {
    kit.box([0.66, 0.5, 0.86], PALETTE.violet, { at: [0, 0.24, 0], bevel: 0.09 });
    kit.box([0.74, 0.08, 0.94], SUIT, { at: [0, 0.72, 0] });
    for (const side of SIDES) {
      for (const end of SIDES)
        kit.cylinder(0.13, 0.08, PALETTE.slate, { at: [side * 0.3, 0.13, end * 0.28], roll: (-side * PI) / 2 });
      kit.limb([side * 0.28, 0.75, -0.42], [side * 0.28, 1.15, -0.58], 0.035, PALETTE.steel);
    }
    kit.limb([-0.28, 1.15, -0.58], [0.28, 1.15, -0.58], 0.045, PALETTE.steel);
    kit.box([0.4, 0.36, 0.36], PALETTE.wood, { at: [0.05, 0.76, -0.16], yaw: 0.3 });
    for (const letter of range(3))
      kit.box([0.36, 0.26, 0.03], PALETTE.white, {
        at: [(letter - 1) * 0.1, 0.76, 0.14 + letter * 0.09],
        roll: letter * 0.3 - 0.3,
        ink: 0.02,
      });
  });
  for (const side of SIDES)
    kit.disc(0.13, '#fff3a0', { at: [side * 0.16, 0.58, 0.44], arc: PI, roll: PI + side * 0.4, glow: true });
}
