// The lawn that the tower stands on, with the stall where every lunch happens.
import type { Kit } from '../../stage/kit/kit.ts';
import { PI, range, SIDES, scatter, type Vec2, type Vec3 } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';
import { block } from './props.ts';
import { SLAB } from './storeys.ts';

export const GROUNDS = { left: -13.3, right: 4.5, back: -1, front: 5.4, bottom: -0.8 } as const;
export const STALL: Vec3 = [5.2, -SLAB, 3.1];

const CRUST = '#f2a23c';

export function grounds(kit: Kit): void {
  const { left, right, back, front, bottom } = GROUNDS;
  lawn(kit, [right - left, front - back], [(left + right) / 2, bottom, (back + front) / 2]);
  lawn(kit, [4.4, 3.6], [right - 0.1, bottom, front - 1.8]);
  for (const flower of range(31)) {
    const at = [left + 0.8 + flower * 0.55, 0.06 - SLAB, scatter(flower, 4.4, 5.1)] as const;
    if (flower % 5) kit.ball(0.07, flower % 2 ? PALETTE.white : PALETTE.yellow, { at, sides: 4 });
    else kit.ball(0.3, PALETTE.leaf, { at, scale: [1.3, 0.8, 1], sides: 7 });
  }
  kit.group({ at: [3.8, -SLAB, -0.1], scale: 1.2 }, () => tree(kit));
  kit.group({ at: STALL, yaw: 0.2 }, () => stall(kit));
}

function lawn(kit: Kit, [width, depth]: Vec2, at: Vec3): void {
  kit.group({ at, even: true }, () => {
    kit.box([width, 0.42, depth], PALETTE.deep, { bevel: 0.1, corner: 0.8 });
    kit.box([width - 0.1, 0.1, depth - 0.1], '#b0dc90', { at: [0, 0.42, 0], corner: 0.8 });
  });
}

function tree(kit: Kit): void {
  kit.cylinder(0.1, 1, PALETTE.walnut);
  for (const clump of range(4)) {
    const at = [((clump % 3) - 1) * 0.3, 1.2 + clump * 0.22, clump * 0.06] as const;
    kit.ball(0.55 - clump * 0.05, mix(PALETTE.leaf, '#b4dc7c', clump * 0.2), { at, sides: 9 });
  }
}

function stall(kit: Kit): void {
  kit.box([1.8, 0.65, 0.9], PALETTE.wood);
  kit.box([1.95, 0.09, 1.05], PALETTE.paper, { at: [0, 0.65, 0] });
  for (const side of SIDES) block(kit, [0.07, 1.1, 0.07], PALETTE.walnut, [side * 0.85, 0.7, -0.3]);
  for (const stripe of range(7)) {
    const [x, colour] = [stripe * 0.3 - 0.9, stripe % 2 ? PALETTE.white : '#e2574c'];
    kit.box([0.3, 0.06, 1.1], colour, { at: [x, 1.72, 0], pitch: 0.25, bevel: 0, even: true });
    kit.disc(0.15, colour, { at: [x, 1.62, 0.55], even: true });
  }
  for (const bread of range(3)) {
    kit.group({ at: [bread * 0.58 - 0.64, 0.92, 0.3] }, () => {
      kit.ball(0.18, CRUST, { scale: [1.15, 0.85, 0.45] });
      kit.disc(0.2, CRUST, { at: [0.12, 0, 0], roll: -PI / 4, arc: PI / 2 });
      kit.disc(0.03, PALETTE.ink, { at: [-0.08, 0.03, 0.09] });
    });
  }
}
