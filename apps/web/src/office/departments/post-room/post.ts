// What goes through the post. Each stands on the origin.
import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, range, SIDES, scatter, type Vec2 } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { CARDBOARD, LETTERS, NAVY, POST } from './colours.ts';

export function parcel(kit: Kit, width: number, height: number, variety = 0): void {
  const depth = width * 0.88;
  kit.box([width, height, depth], mix(PALETTE.wood, '#f0c48c', scatter(variety)), { bevel: 0.03 });
  kit.box([0.11, height + 0.008, depth + 0.012], '#fbe6bd', { at: [-width * 0.12, 0, 0], bevel: 0 });
  kit.panel([width * 0.28, 0.11], PALETTE.white, { at: [width * 0.24, height * 0.5, depth / 2 + 0.005] });
}

export function parcelPile(kit: Kit, variety = 0): void {
  kit.group({ yaw: scatter(variety, -0.08, 0.08) }, () => parcel(kit, 0.86, 0.5, variety));
  kit.group({ at: [0.03, 0.5, -0.03], yaw: scatter(variety + 1, 0.2, 0.5) }, () =>
    parcel(kit, 0.54, 0.34, variety + 1),
  );
}

const SACK_FOOT: readonly Vec2[] = [
  [0.01, 0],
  [0.34, 0.02],
  [0.44, 0.2],
  [0.38, 0.48],
];

export function tiedSack(kit: Kit): void {
  sack(kit, [
    [0.11, 0.7],
    [0.22, 0.88],
    [0, 0.8],
  ]);
  kit.cylinder(0.135, 0.06, POST, { at: [0, 0.67, 0] });
}

export function openSack(kit: Kit): void {
  sack(kit, [
    [0.39, 0.58],
    [0.28, 0.52],
    [0, 0.5],
  ]);
  for (const letter of range(5)) {
    kit.box([0.32, 0.24, 0.02], cycle(LETTERS, letter), {
      at: [scatter(letter, -0.14, 0.14), 0.5, letter * 0.09 - 0.18],
      roll: scatter(letter + 5, -0.5, 0.5),
      yaw: scatter(letter + 9),
      even: true,
    });
  }
}

function sack(kit: Kit, neck: readonly Vec2[]): void {
  kit.lathe([...SACK_FOOT, ...neck], '#ecdcbc', { sides: 10 });
  kit.lathe(
    [
      [0.445, 0.22],
      [0.425, 0.32],
    ],
    NAVY,
    { sides: 10 },
  );
}

/** Wrapped, with no attempt at disguise. */
export function giraffe(kit: Kit): void {
  for (const x of SIDES) for (const z of SIDES) kit.box([0.16, 0.6, 0.16], CARDBOARD, { at: [x * 0.3, 0, z * 0.16] });
  kit.box([0.86, 0.46, 0.54], CARDBOARD, { at: [0, 0.55, 0], bevel: 0.1 });
  kit.box([0.24, 1.45, 0.24], CARDBOARD, { at: [-0.26, 0.9, 0], roll: 0.1, bevel: 0.06 });
  kit.box([0.3, 0.27, 0.58], CARDBOARD, { at: [-0.4, 2.26, 0.13], bevel: 0.09 });
  for (const side of SIDES) {
    kit.limb([side * 0.07 - 0.4, 2.5, -0.04], [side * 0.09 - 0.4, 2.7, -0.06], 0.04, PALETTE.walnut);
    kit.ball(0.1, CARDBOARD, { at: [side * 0.22 - 0.4, 2.48, -0.06], scale: [1.2, 0.5, 0.6] });
    kit.ball(0.04, PALETTE.ink, { at: [side * 0.15 - 0.4, 2.44, 0.16] });
  }
  kit.box([0.08, 0.48, 0.56], POST, { at: [0.12, 0.54, 0], bevel: 0 });
  for (const tie of range(2))
    kit.box([0.27, 0.07, 0.27], POST, { at: [-0.31 - tie * 0.045, 1.4 + tie * 0.45, 0], roll: 0.1, bevel: 0 });
}
