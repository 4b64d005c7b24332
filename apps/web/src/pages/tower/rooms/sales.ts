import { plant } from '../../../office/plant.ts';
import { PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import { block, chair, monitor, picture, table } from '../props.ts';
import type { Room } from '../room.ts';

const CORAL = '#ff8f7a';

export const sales: Room = {
  wall: '#b4d2ff',
  dado: '#5580c8',
  tiles: ['#b4d8ee', '#9cc4e2'],
  windows: [8.6],
  printer: [10.3, 2.7],
  workers: [
    {
      at: [5.3, 2.7],
      plan: (kit) => ({
        skin: SKIN.light,
        hair: '#7a3524',
        hairstyle: 'quiff',
        mood: 'delighted',
        shirt: PALETTE.white,
        trousers: PALETTE.slate,
        leftHand: { at: [0.58, 1.15, 0.1] },
        rightHand: { at: [-0.58, 1.15, 0.1] },
        outfit: () => block(kit, [0.11, 0.34, 0.06], CORAL, [0, 0.55, 0.26]),
      }),
      act({ root }, time) {
        root.position.y += Math.max(0, sin(time * 1.4)) * Math.abs(sin(time * 7)) * 0.3;
      },
    },
  ],
  furnish({ kit, put, moving }) {
    picture(kit, [2.2, 1.05], PALETTE.steel, [2.5, 1.35, 0.05], () => {
      kit.panel([2.2, 1.05], PALETTE.white);
      for (const bar of range(5)) {
        const [x, height] = [bar * 0.4 - 0.8, 0.2 + bar * 0.16];
        moving(
          [x, -0.45, 0],
          () => kit.panel([0.28, height], bar < 4 ? PALETTE.teal : CORAL, { at: [x, height / 2 - 0.45, 0.02] }),
          ({ scale }, time) => scale.setY(0.85 + 0.2 * sin(time * 2 - bar)),
        );
      }
    });
    put([0.7, 2.9], [0.7, 0.7], () => plant(kit, { leaves: 6 }), { scale: 1.25 });
    for (const x of [2.8, 7.9]) {
      put([x, 2.1], [2.4, 1], () => {
        table(kit, [2.3, 0.9], PALETTE.wood);
        for (const side of SIDES) monitor(kit, side * 0.52, '#7fd6cf');
      });
      put([x + 0.3, 3], [0.6, 0.6], () => chair(kit, CORAL), { yaw: PI + 0.3 });
    }
    put([5.7, 0.7], [1.8, 0.5], () => {
      for (const side of SIDES) block(kit, [0.14, 1.7, 0.3], PALETTE.walnut, [side * 0.78, 0, 0]);
      kit.box([2, 0.14, 0.22], PALETTE.walnut, { at: [0, 1.62, 0] });
      moving(
        [0, 1.6, 0],
        () => {
          kit.cylinder(0.62, 0.08, '#ffc247', { at: [0, 0.92, 0], pitch: PI / 2, even: true });
          kit.ball(0.24, '#ffe9a0', { at: [0, 0.92, 0.08], scale: [1, 1, 0.4] });
        },
        ({ rotation }, time) => rotation.set(sin(time * 4) * 0.25, 0, 0),
      );
    });
    put([10.9, 0.6], [0.7, 0.7], () => {
      kit.box([0.6, 0.95, 0.55], PALETTE.paper);
      block(kit, [0.34, 0.26, 0.04], PALETTE.slate, [0, 0.5, 0.27]);
      kit.limb([0, 1.15, 0], [0, 1.42, 0], 0.27, '#7fd0f5');
    });
  },
};
