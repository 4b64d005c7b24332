import { clamp, PI, range, scatter } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import { block, carton, shelves, TABLE_TOP, table } from '../props.ts';
import type { Room } from '../room.ts';

const POST_RED = '#e2574c';
const SACKING = '#f4e4c2';
const BELT = 4.4;
const PARCELS = 4;

export const postRoom: Room = {
  wall: '#ffd9a0',
  dado: '#d9744f',
  tiles: ['#f0e0c6', '#dfc6a2'],
  windows: [6, 8.8],
  printer: [9.5, 3],
  workers: [
    {
      at: [4.9, 3.1],
      stroll: [1.9, 0.7],
      plan: (kit) => ({
        skin: SKIN.brown,
        hair: '#33263c',
        hairstyle: 'bun',
        mood: 'content',
        shirt: '#bfe0f5',
        trousers: '#2b4a8c',
        outfit: () => carton(kit, 0.6, 0.4, [0, 0.45, 0.48]),
      }),
    },
  ],
  furnish({ kit, put, moving }) {
    put([2.3, 0.35], [3.6, 0.8], () =>
      shelves(kit, [8, 4], PALETTE.wood, (hole) => {
        if (scatter(hole) > 0.25) block(kit, [0.26, 0.22, 0.36], hole % 3 ? PALETTE.white : '#f2a08c', [0, 0, 0]);
      }),
    );
    put([7, 1.6], [BELT, 1], () => {
      table(kit, [BELT + 0.4, 0.95], PALETTE.slate, PALETTE.steel);
      for (const roller of range(11)) kit.disc(0.05, PALETTE.yellow, { at: [roller * 0.43 - 2.15, 0.64, 0.48] });
      for (const parcel of range(PARCELS)) {
        moving(
          [0, TABLE_TOP, 0],
          () => carton(kit, 0.72 - (parcel % 2) * 0.16, 0.36 + (parcel % 3) * 0.12, [0, TABLE_TOP, 0]),
          ({ position, scale }, time) => {
            const along = (time * 0.14 + (parcel + 0.5) / PARCELS) % 1;
            position.x = (along - 0.5) * BELT;
            scale.setScalar(clamp(Math.min(along, 1 - along) * 16));
          },
        );
      }
    });
    for (const at of range(3).map((sack) => [0.7 + sack * 0.5, sack % 2 ? 3.3 : 2.6] as const)) {
      put(at, [0.8, 0.8], () => {
        kit.ball(0.42, SACKING, { at: [0, 0.38, 0] });
        kit.cylinder(0.08, 0.26, SACKING, { at: [0, 0.74, 0], top: 0.22 });
        kit.hoop(0.11, 0.05, POST_RED, { at: [0, 0.8, 0], pitch: PI / 2 });
      });
    }
    put([11.4, 1], [1, 1], () => {
      kit.cylinder(0.48, 0.22, PALETTE.ink);
      kit.cylinder(0.44, 1.4, POST_RED);
      kit.ball(0.52, POST_RED, { at: [0, 1.4, 0], cut: PI / 2, scale: [1, 0.6, 1] });
      kit.group({ yaw: 0.4 }, () => {
        block(kit, [0.46, 0.1, 0.1], PALETTE.ink, [0, 1.1, 0.4]);
        block(kit, [0.32, 0.32, 0.1], PALETTE.paper, [0, 0.6, 0.41]);
      });
    });
    put([11.4, 3.1], [1.5, 0.8], () => {
      carton(kit, 0.7, 0.5, [-0.38, 0, 0.1]);
      carton(kit, 0.66, 0.5, [0.36, 0, -0.1]);
      carton(kit, 0.58, 0.44, [0, 0.5, 0]);
    });
  },
};
