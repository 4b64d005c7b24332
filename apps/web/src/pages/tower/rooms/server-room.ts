import { PI, range, SIDES, scatter, sin, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import { block, picture } from '../props.ts';
import type { Room } from '../room.ts';

const cableAt = (point: number): Vec3 => [0.5 + point * 0.45, 0.07, 2.2 + sin(point * 0.9) * 0.3];

export const serverRoom: Room = {
  wall: '#7fd4e0',
  dado: '#3f78b0',
  tiles: ['#cfeef4', '#a8dbe8'],
  windows: [],
  printer: [8.7, 2.1],
  workers: [
    {
      at: [3, 2.2],
      stroll: [1.5, 0.5],
      plan: (kit) => ({
        skin: SKIN.tan,
        hair: '#33263c',
        hairstyle: 'short',
        mood: 'worried',
        glasses: true,
        shirt: PALETTE.teal,
        trousers: PALETTE.slate,
        hat: () => kit.hoop(0.42, 0.07, PALETTE.amber, { arc: PI }),
      }),
    },
  ],
  furnish({ kit, put, moving }) {
    for (const rack of range(6)) {
      put([0.9 + rack * 1.15 + (rack > 2 ? 2.2 : 0), 0.9], [1.1, 0.9], () => {
        kit.box([1, 1.75, 0.8], '#56608f', { bevel: 0.06 });
        for (const unit of range(5)) block(kit, [0.82, 0.24, 0.04], PALETTE.ink, [0, 0.14 + unit * 0.31, 0.4]);
        for (const bank of SIDES) {
          const lamps = (): void => {
            for (const unit of range(5)) {
              const at = [bank * 0.2, 0.26 + unit * 0.31, 0.43] as const;
              const size = [scatter(unit + rack * 5 + bank, 0.08, 0.3), 0.07] as const;
              kit.panel(size, bank > 0 ? '#6ff0ff' : '#5dffb0', { at, glow: true });
            }
          };
          moving([bank * 0.2, 0, 0], lamps, ({ scale }, time) => scale.setX(1 + 0.4 * sin(time * 3 + rack * 2 + bank)));
        }
      });
    }
    picture(kit, [1.4, 1.4], PALETTE.steel, [4.8, 1.25, 0.05], () => {
      kit.disc(0.68, PALETTE.ink);
      const blades = (): void => {
        for (const blade of range(4))
          kit.disc(0.6, PALETTE.paper, { at: [0, 0, 0.02], roll: (blade * PI) / 2, arc: 0.8 });
      };
      moving([0, 0, 0], blades, ({ rotation }, time) => rotation.set(0, 0, time * 4));
    });
    for (const point of range(12)) kit.limb(cableAt(point), cableAt(point + 1), 0.07, PALETTE.yellow);
    put([6.2, 2], [0.9, 0.6], () => {
      kit.box([0.65, 0.46, 0.55], PALETTE.yellow, { bevel: 0.12 });
      for (const side of SIDES) block(kit, [0.4, 0.14, 0.06], PALETTE.steel, [0.5, 0.16, side * 0.14]);
    });
  },
};
