import type { Picture } from '../../../stage/kit/signs.ts';
import { PI } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { symbolAt } from '../outline.ts';
import { oneTile } from '../room.ts';
import { SUIT } from './colours.ts';

const PLINTH = { width: 0.64, height: 0.16 };
const TOP = 0.86;
/** Another partition, a door or a turnstile. */
const IN_LINE = /[#ABE{}nu]/;

const WAYS = [
  { dx: 1, dz: 0, yaw: 0 },
  { dx: -1, dz: 0, yaw: 0 },
  { dx: 0, dz: 1, yaw: PI / 2 },
  { dx: 0, dz: -1, yaw: PI / 2 },
] as const;

const glass: Picture = (painter, height) => {
  painter.rect(painter.gradient([0, 0, 0, height], '#b8ecff90', '#5cb4f0a0'), [0, 0, 100, height]);
  painter.rect('#ffffff80', [0, height * 0.42, 100, height * 0.12]);
};

/** Glass on a plinth. Each tile reaches out to the next, and a wall runs on to the end of its last tile. */
export const GLASS_PARTITION = oneTile((kit, { area: [x, z] }, { plan }) => {
  const joins = (dx: number, dz: number): boolean => IN_LINE.test(symbolAt(plan, x + dx, z + dz));
  const isCorner = (joins(1, 0) || joins(-1, 0)) && (joins(0, 1) || joins(0, -1));
  const isAlone = !WAYS.some(({ dx, dz }) => joins(dx, dz));
  kit.footprint([0.9, 0.9], 0.55);
  kit.box([PLINTH.width, PLINTH.height, PLINTH.width], PALETTE.white, { bevel: 0 });
  kit.box([0.06, TOP, 0.06], SUIT.chrome, { even: true });
  for (const { dx, dz, yaw } of WAYS) {
    if (!joins(dx, dz) && !(joins(-dx, -dz) && !isCorner) && !(isAlone && dz === 0)) continue;
    const reach = (1 - PLINTH.width) / 2;
    kit.box([reach, PLINTH.height, PLINTH.width], PALETTE.white, {
      at: [dx * (0.5 - reach / 2), 0, dz * (0.5 - reach / 2)],
      yaw,
      bevel: 0,
    });
    kit.group({ at: [dx / 4, 0, dz / 4], yaw, even: true }, () => {
      kit.box([0.5, 0.05, 0.12], SUIT.navy, { at: [0, PLINTH.height, 0], bevel: 0 });
      kit.box([0.5, 0.05, 0.09], PALETTE.white, { at: [0, TOP - 0.02, 0], bevel: 0 });
      kit.sign([0.5, TOP - PLINTH.height], glass, { at: [0, (TOP + PLINTH.height) / 2, 0] });
    });
  }
});
