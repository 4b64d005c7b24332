import type { Kit } from '../../../stage/kit/kit.ts';
import { clamp, PI, SIDES, scatter, sin, TAU, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Atmosphere } from '../../atmosphere.ts';
import { POST } from './colours.ts';

const FEATHERS = '#a9b4d2';
/** Tiles a second. It nearly makes it along the building in a shift. */
const SNAIL_SPEED = 0.04;

export function pigeon(kit: Kit<'head'>): void {
  kit.ball(0.17, FEATHERS, { at: [0, 0.17, 0], scale: [0.9, 0.9, 1.3] });
  kit.box([0.16, 0.03, 0.22], PALETTE.slate, { at: [0, 0.2, -0.25], pitch: 0.4, bevel: 0 });
  kit.part('head', [0, 0.2, 0.08], () => {
    kit.ball(0.1, '#5fae9f', { at: [0, 0.29, 0.11] });
    kit.ball(0.1, FEATHERS, { at: [0, 0.39, 0.14], even: true });
    kit.cylinder(0.035, 0.1, PALETTE.amber, { at: [0, 0.38, 0.22], pitch: PI / 2, top: 0.004 });
    for (const side of SIDES) {
      kit.ball(0.04, PALETTE.white, { at: [side * 0.06, 0.42, 0.2], even: true });
      kit.ball(0.02, PALETTE.ink, { at: [side * 0.068, 0.42, 0.232] });
    }
  });
}

/** The courier, with an urgent letter. It crawls along +x. */
function snail(kit: Kit): void {
  kit.limb([-0.3, 0.07, 0], [0.26, 0.07, 0], 0.08, '#e8d9a0');
  kit.limb([0.26, 0.07, 0], [0.32, 0.24, 0], 0.075, '#e8d9a0');
  kit.ball(0.22, PALETTE.walnut, { at: [-0.05, 0.28, 0], scale: [1, 1, 0.7] });
  kit.hoop(0.11, 0.03, PALETTE.wood, { at: [-0.05, 0.28, 0.13] });
  kit.box([0.36, 0.03, 0.26], PALETTE.white, { at: [-0.05, 0.5, 0], roll: 0.15, even: true });
  kit.cylinder(0.04, 0.02, POST, { at: [-0.05, 0.535, 0] });
  for (const side of SIDES) {
    kit.limb([0.32, 0.26, 0], [0.36, 0.42, side * 0.07], 0.018, '#e8d9a0');
    kit.ball(0.035, PALETTE.ink, { at: [0.36, 0.44, side * 0.07] });
  }
}

/** Pigeons peck, hop and look about at their perches, and the snail sets off from `lane`. */
export function animateWildlife(
  atmosphere: Atmosphere,
  perches: readonly Vec3[],
  lane: Vec3,
): (elapsed: number) => void {
  const pigeons = perches.map((perch) => ({ perch, bird: atmosphere.spawn(pigeon, { role: 'effect' }) }));
  const courier = atmosphere.spawn(snail, { role: 'effect' }).root;
  let clock = 0;
  return (elapsed) => {
    if (!atmosphere.diorama.isMotionReduced) clock += elapsed;
    pigeons.forEach(({ perch: [x, y, z], bird }, index) => {
      const time = clock / scatter(index, 2.2, 3.6) + scatter(index + 7);
      const [turn, phase] = [Math.floor(time), time % 1];
      const hop = clamp(phase * 9);
      const facing = (each: number): number => scatter(each * 5 + index, -0.8, 2.4);
      bird.root.position.set(x, y + sin(hop * PI) * 0.16, z);
      bird.root.rotation.y = facing(turn - 1) + (facing(turn) - facing(turn - 1)) * hop;
      bird.root.scale.setScalar(1.25);
      bird.joint('head').rotation.x = phase > 0.6 ? Math.abs(sin((phase - 0.6) * 2.5 * TAU)) * 1.1 : 0;
    });
    courier.position.set(lane[0] + Math.min(clock, 150) * SNAIL_SPEED, lane[1], lane[2]);
    courier.scale.set(1 + sin(clock * 3) * 0.07, 1, 1);
  };
}
