// The big copier arrives in the afternoon, under a dust sheet. It snores, and now and then it peeps.
import type { Kit } from '../../../stage/kit/kit.ts';
import { clamp, PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Atmosphere } from '../../atmosphere.ts';
import type { Piece } from '../decor.ts';
import { BRASS, OAK } from './colours.ts';

const CLOTH = { top: '#ece4f0', foot: '#b8a8cc' };
const PEEPS = { every: 9, lasts: 2.5 };

function sheeted(kit: Kit<'eyes'>): void {
  kit.box([2.3, 0.4, 1.6], '#4b2a7c', { bevel: 0.1 });
  kit.group({ foot: CLOTH.foot }, () => {
    kit.box([2.5, 2.2, 1.7], CLOTH.top, { at: [0, 0.3, 0], bevel: 0.35 });
    for (const fold of range(7))
      kit.cylinder(0.24, 1, CLOTH.top, { at: [(fold - 3) * 0.36, 0.22 + (fold % 2) * 0.07, 0.72], top: 0.08 });
    for (const side of SIDES) kit.ball(0.5, CLOTH.top, { at: [side * 1.2, 1.55, 0], scale: [1, 0.7, 1.3] });
  });
  kit.box([2.56, 0.07, 1.8], OAK, { at: [0, 1.12, 0.02], corner: 0.35 });
  // Its crown has worn through.
  for (const point of range(3))
    kit.cylinder(0.16, 0.42, BRASS, { at: [point * 0.27 - 0.7, 2.45, 0.2], top: 0.02, roll: (1 - point) * 0.25 });
  kit.part('eyes', [0, 1.8, 0.87], () => {
    for (const side of SIDES) {
      kit.group({ at: [side * 0.48, 1.9, 0.87], roll: side * 0.28, glow: true }, () => {
        kit.disc(0.42, '#1e1638', { at: [0, 0.05, 0], arc: PI, roll: PI });
        kit.disc(0.33, '#ffe95a', { at: [0, 0, 0.01], arc: PI, roll: PI });
        kit.disc(0.1, PALETTE.red, { at: [0, -0.13, 0.02] });
      });
    }
  });
}

export function deliver(atmosphere: Atmosphere, { area: [x, z, width, depth] }: Piece): (elapsed: number) => void {
  const copier = atmosphere.spawn(sheeted, { role: 'actor' });
  copier.root.position.set(x + width / 2 - 0.1, 0.17, z + depth / 2);
  copier.root.rotation.y = 0.4 * PI;
  let clock = 0;
  return (elapsed) => {
    if (!atmosphere.diorama.isMotionReduced) clock += elapsed;
    const sincePeep = (clock + 1) % PEEPS.every;
    copier.root.stretch(sin(clock * 1.5) * 0.035);
    copier.joint('eyes').scale.y = clamp(Math.min(sincePeep, PEEPS.lasts - sincePeep) * 3, 0.12);
  };
}
