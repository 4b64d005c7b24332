// What stirs in the Archives: shafts of light, the dust that hangs in them, and a spider.
import type { Kit } from '../../../stage/kit/kit.ts';
import { lerp, PI, range, SIDES, scatter, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Atmosphere } from '../../atmosphere.ts';
import { WALL_HEIGHT } from '../../wall.ts';
import type { Site } from '../decor.ts';
import { COLOURS } from './colours.ts';
import { SUNBEAM } from './floor.ts';
import { baysIn, WINDOW } from './walls.ts';

const MOTES = ['first', 'second', 'third', 'fourth', 'fifth'] as const;
type ShaftPart = (typeof MOTES)[number];

/** From a window on the origin to the floor in front of it. It has no thickness, so it is drawn as a few veils. */
function shaft(kit: Kit<ShaftPart>): void {
  const { width, sill, top } = WINDOW;
  kit.group({ glow: true }, () => {
    for (const veil of range(4)) {
      const [height, reach] = [lerp(sill, top - 0.1, veil / 3), lerp(SUNBEAM.near, SUNBEAM.far, veil / 3)];
      const length = Math.hypot(height, reach);
      kit.panel([width, length], COLOURS.lamplight, {
        at: [0, height / 2, reach / 2],
        pitch: -Math.atan2(reach, height),
        opacity: (_x, y) => (y > 0 ? 0.24 : 0.03),
      });
    }
    MOTES.forEach((mote, index) => {
      const down = (index + 0.7) / (MOTES.length + 1);
      const at = [scatter(index, -0.3, 0.3), lerp(top - 0.3, 0.2, down), down * 1.9] as const;
      kit.part(mote, at, () => kit.ball(0.028, PALETTE.white, { at, sides: 5 }));
    });
  });
}

/** It hangs from the origin. */
function spider(kit: Kit<'thread' | 'body'>): void {
  kit.part('thread', [0, 0, 0], () => kit.box([0.015, 1, 0.015], PALETTE.paper, { at: [0, -1, 0], bevel: 0 }));
  kit.part('body', [0, 0, 0], () => {
    kit.ball(0.1, PALETTE.ink);
    for (const side of SIDES) {
      kit.ball(0.032, PALETTE.white, { at: [side * 0.04, 0.03, 0.085], glow: true });
      for (const leg of range(4)) kit.limb([0, 0, 0], [side * 0.19, 0.08 - leg * 0.065, 0], 0.012, PALETTE.ink);
    }
  });
}

export function stir(atmosphere: Atmosphere, site: Site): (elapsed: number) => void {
  const bays = baysIn(site);
  const windows = bays.filter(({ fitting }) => fitting === 'window');
  const shafts = windows.map(({ x, z, wall }) => {
    const instance = atmosphere.spawn(shaft, { role: 'decal' });
    instance.root.position.set(x, 0, z);
    instance.root.rotation.y = wall.side === 'left' ? PI / 2 : 0;
    if (site.isNight) instance.root.tint.set('#7f8fe0');
    return instance;
  });
  const spiders = windows.slice(-1).map(({ x, z }) => {
    const instance = atmosphere.spawn(spider, { role: 'effect' });
    instance.root.position.set(x + 0.15, WALL_HEIGHT, z + 0.15);
    return instance;
  });
  let clock = 0;
  return (elapsed) => {
    if (!atmosphere.diorama.isMotionReduced) clock += elapsed;
    shafts.forEach((instance, window) => {
      MOTES.forEach((mote, index) => {
        const phase = clock * 0.5 + window * 1.3 + index * 2.1;
        instance.joint(mote).position.set(sin(phase) * 0.12, sin(phase * 0.7) * 0.2, sin(phase * 1.3) * 0.1);
        instance.joint(mote).opacity = 0.6 + sin(phase * 3) * 0.4;
      });
    });
    for (const instance of spiders) {
      const drop = 0.6 + sin(clock * 0.6) * 0.25;
      instance.root.rotation.y = atmosphere.diorama.yaw + sin(clock) * 0.4;
      instance.joint('thread').scale.y = drop;
      instance.joint('body').position.y = -drop;
    }
  };
}
