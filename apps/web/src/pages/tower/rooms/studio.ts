import { paperCup } from '../../../office/cups.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, PI, range, SIDES, scatter, sin, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import { monitor, picture, table } from '../props.ts';
import type { Room } from '../room.ts';

const PAINTS = ['#ff7f6e', '#3fb8b0', '#ffd66b', '#6fa8f5'] as const;

export const studio: Room = {
  wall: '#ffc9c0',
  dado: '#f0857f',
  tiles: ['#fbe9cf', '#f5dcba'],
  windows: [8.2],
  printer: [8.1, 2.4],
  workers: [
    {
      at: [4.9, 2.7],
      stroll: [1.7, 1.5],
      plan: (kit) => ({
        skin: SKIN.dark,
        hair: '#33263c',
        hairstyle: 'curls',
        mood: 'reckless',
        shirt: PALETTE.violet,
        trousers: PALETTE.ink,
        leftHand: { at: [0.42, 0.7, 0.3], holding: () => paperCup(kit) },
      }),
    },
  ],
  furnish({ kit, put, moving }) {
    for (const print of range(3)) poster(kit, print, [3 + print * 1.3, 1.35, 0.05]);
    for (const flag of range(22)) {
      const at = [0.4 + flag * 0.49, 2.5 - Math.abs(sin((flag * PI) / 7)) * 0.22, 2.7] as const;
      kit.cylinder(0.01, 0.3, cycle(PAINTS, flag), { at, top: 0.17, scale: [1, 1, 0.1], sides: 4, even: true });
    }
    for (const drop of range(24)) {
      const splash = drop % 4;
      kit.disc(0.36 - drop * 0.012, cycle(PAINTS, splash), {
        at: [2.9 + splash * 2.1 + scatter(drop, -0.5, 0.5), 0.005, 2.6 + scatter(drop + 40, -0.4, 0.4)],
        pitch: -PI / 2,
        even: true,
      });
    }
    for (const [print, at] of (
      [
        [1.2, 2.1],
        [10.2, 1],
      ] as const
    ).entries()) {
      const easel = (): void => {
        for (const side of SIDES) kit.limb([side * 0.42, 0, 0.1], [side * 0.1, 1.8, -0.1], 0.045, PALETTE.walnut);
        kit.limb([0, 0, -0.6], [0, 1.6, -0.1], 0.045, PALETTE.walnut);
        moving(
          [0, 1.15, 0.1],
          () => poster(kit, print * 3, [0, 1.15, 0.12]),
          ({ rotation }, time) => rotation.set(0, 0, sin(time * 1.5 + print) * 0.05),
        );
      };
      put(at, [0.9, 0.7], easel, { yaw: 0.5 });
    }
    put([5.6, 1.2], [2.1, 0.9], () => {
      table(kit, [2.1, 0.8], PALETTE.paper, PALETTE.wood);
      monitor(kit, 0.4, '#ff9fc0');
    });
    put([2.3, 2.9], [0.8, 0.5], () => {
      for (const tin of range(3)) {
        const [x, y] = [tin * 0.2 - 0.2, (tin % 2) * 0.33];
        kit.cylinder(0.18, 0.32, PALETTE.steel, { at: [x, y, 0] });
        kit.cylinder(0.19, 0.18, cycle(PAINTS, tin), { at: [x, y + 0.07, 0] });
      }
    });
    put([10.1, 2.7], [1, 1], () => {
      kit.ball(0.56, PAINTS[1], { at: [0, 0.22, 0], scale: [1, 0.55, 1] });
      kit.ball(0.45, PAINTS[1], { at: [0, 0.45, -0.24], scale: [1.05, 0.85, 0.65] });
    });
  },
};

function poster(kit: Kit, variety: number, at: Vec3): void {
  picture(kit, [0.9, 0.95], PALETTE.white, at, () => {
    kit.panel([0.9, 0.95], cycle([PALETTE.paper, PALETTE.deep, '#ffe9a8'], variety));
    kit.disc(0.22, cycle(PAINTS, variety * 2), { at: [0.14, 0.16, 0.01] });
    kit.disc(0.44, cycle(PAINTS, variety * 2 + 1), { at: [0, -0.47, 0.02], arc: PI });
  });
}
