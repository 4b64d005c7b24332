import { plant } from '../../../office/plant.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import { block, chair, TABLE_TOP, table } from '../props.ts';
import type { Room, Worker } from '../room.ts';

const GOLD = '#ffd45e';

function director(x: number, skin: string, hairstyle: 'short' | 'bun'): Worker {
  return {
    at: [x, 0.95],
    plan: () => ({ skin, hair: '#e4e4f0', hairstyle, mood: 'cross', shirt: '#3d4166', trousers: '#3d4166' }),
    act(body, time) {
      body.joint('head').rotation.x = sin(time * 3 + x) * 0.15;
    },
  };
}

export const boardroom: Room = {
  wall: '#f5b0a0',
  dado: '#96443f',
  tiles: ['#d8566a', '#d04e64'],
  windows: [4.4, 6.9],
  workers: [director(4.4, SKIN.light, 'short'), director(6.6, SKIN.brown, 'bun')],
  furnish({ kit, put, moving }) {
    put([5.6, 1.8], [4.4, 1.1], () => {
      table(kit, [4.3, 0.95], '#e0a060', PALETTE.walnut);
      for (const seat of range(4)) {
        block(kit, [0.36, 0.02, 0.44], PALETTE.white, [seat * 1.1 - 1.7, TABLE_TOP, 0]);
        kit.group({ at: [seat * 1.1 - 1.2, 0, -1.05] }, () => chair(kit, '#7a2f44', 0.95));
      }
    });
    put([8.6, 2], [0.7, 0.7], () => plant(kit, { leaves: 6, pot: GOLD }), { scale: 1.15 });
    const bigCopier = (): void => {
      kit.box([1.9, 0.9, 1.3], PALETTE.slate, { bevel: 0.1 });
      kit.box([2.1, 1.1, 1.45], PALETTE.paper, { at: [0, 0.85, 0], bevel: 0.16 });
      kit.box([1.9, 0.2, 1.3], GOLD, { at: [0, 1.95, 0], bevel: 0.08 });
      for (const point of range(5)) kit.cylinder(0.17, 0.45, GOLD, { at: [point * 0.36 - 0.72, 2.1, 0.4], top: 0.02 });
      block(kit, [1.6, 0.55, 0.04], PALETTE.ink, [0, 1.2, 0.72]);
      block(kit, [1.4, 0.34, 0.04], PALETTE.ink, [0, 0.35, 0.65]);
      for (const tooth of range(5)) block(kit, [0.2, 0.18, 0.04], PALETTE.white, [tooth * 0.27 - 0.54, 0.51, 0.67]);
      for (const isTame of [false, true]) {
        moving(
          [0, 0, 0],
          () => eyes(kit, isTame),
          (joint, _, isRepaired) => {
            joint.visible = isTame === isRepaired;
          },
        );
      }
    };
    put(
      [1.6, 1.35],
      [2.2, 1.6],
      () =>
        moving(
          [0, 0, 0],
          () => kit.group({ ink: 0.04 }, bigCopier),
          (joint, time) => joint.stretch(sin(time * 2) * 0.04),
        ),
      { yaw: 0.45 },
    );
  },
};

function eyes(kit: Kit, isTame: boolean): void {
  for (const side of SIDES) {
    const look = { at: [side * 0.4, isTame ? 1.36 : 1.56, 0.75], arc: PI, glow: true, ink: 0 } as const;
    if (isTame) kit.ring(0.12, 0.25, PALETTE.green, look);
    else kit.disc(0.25, '#ff6a5e', { ...look, roll: PI + side * 0.35 });
  }
}
