import { cycle, PI, range, SIDES, scatter, sin } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import { block, shelves } from '../props.ts';
import type { Room } from '../room.ts';

const BINDINGS = [PALETTE.paper, '#ffc98a', '#e2806a', '#7fc0a8'] as const;

export const archives: Room = {
  wall: '#d4ecb4',
  dado: '#5f9f6a',
  tiles: ['#b2d69a', '#9cc888'],
  windows: [],
  printer: [9.3, 2.3],
  workers: [
    {
      at: [5.5, 2.4],
      plan: () => ({
        skin: SKIN.light,
        hair: '#e08a3c',
        hairstyle: 'ponytail',
        mood: 'content',
        glasses: true,
        shirt: PALETTE.violet,
        trousers: PALETTE.slate,
      }),
      // She nods off on her feet, and wakes with a start.
      act(body, time) {
        const drowse = (time / 5) % 1;
        body.joint('head').rotation.z = drowse * 0.5;
        body.joint('body').rotation.z = drowse * 0.3;
        body.joint('eyes').scale.y = Math.max(0.1, 1 - drowse * 4);
        body.root.position.y += Math.max(0, 0.3 - drowse * 5);
      },
    },
  ],
  furnish({ kit, put, moving }) {
    for (const side of SIDES) {
      const stack = (): void => {
        shelves(kit, [5, 4], '#c98a52', (hole) => {
          block(kit, [0.32, 0.3, 0.36], cycle(BINDINGS, Math.floor(scatter(hole + side * 9, 0, 4))), [0, 0, 0]);
          kit.panel([0.12, 0.05], PALETTE.ink, { at: [0, 0.17, 0.19] });
        });
        kit.hoop(0.18, 0.04, PALETTE.red, { at: [1.18, 0.9, 0], yaw: PI / 2 });
      };
      put([3.4 + side * 1.7, 0.9], [3.2, 0.8], () =>
        moving([0, 0, 0], stack, ({ position }, time) => position.setX(side * sin(time * 0.9) * 0.45)),
      );
    }
    for (const cabinet of range(3)) {
      put([7.6 + cabinet * 0.95, 0.7], [1, 0.9], () => {
        kit.box([0.86, 1.5, 0.8], '#8fa8a0');
        for (const drawer of range(3)) {
          const out = (cabinet + drawer) % 3 === 2 ? 0.25 : 0;
          block(kit, [0.7, 0.38, 0.5], '#bfd4c8', [0, 0.12 + drawer * 0.45, 0.19 + out]);
          block(kit, [0.26, 0.07, 0.04], PALETTE.slate, [0, 0.3 + drawer * 0.45, 0.45 + out]);
        }
      });
    }
    for (const [x, books] of [
      [0.9, 7],
      [1.7, 4],
      [4.3, 6],
      [7.3, 3],
    ] as const) {
      put([x, 2.5], [0.7, 0.6], () => {
        for (const book of range(books)) {
          const options = { at: [0, book * 0.15, 0], yaw: scatter(book + x, -0.4, 0.4), bevel: 0 } as const;
          kit.box([0.62, 0.14, 0.46], cycle(BINDINGS, book + books), options);
        }
      });
    }
  },
};
