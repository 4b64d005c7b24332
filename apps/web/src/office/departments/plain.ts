import type { Kit } from '../../stage/kit/kit.ts';
import { PALETTE } from '../../stage/palette.ts';
import { towerFace } from '../tower.ts';
import { lowWall, wall } from '../wall.ts';
import { CITY_BY_DAY, SUNSHINE, TOWER_BY_DAY } from './daytime.ts';
import type { Decor, Furniture } from './decor.ts';
import { baysOf, spansAround } from './fittings.ts';
import { CITY_BY_NIGHT, NIGHT_SKY, TOWER_BY_NIGHT } from './night.ts';
import { tilesOf } from './outline.ts';

const block = (height: number, colour: string): Furniture => ({
  build(kit, { width, depth }) {
    kit.footprint([width, depth], 0.8);
    kit.box([width - 0.08, height, depth - 0.08], colour);
  },
});

/** A bare floor in two colours, for a department that has no look of its own yet. */
export function plainDecor(light: string, dark: string): Decor {
  return {
    lights: SUNSHINE,
    backdrop: ({ isNight }) =>
      isNight ? NIGHT_SKY : { sky: 'linear-gradient(#86cdd2, #a9ded6 45%, #4c9aa4)', clouds: '#e9faf28c' },
    paintFloor(painter, { plan }) {
      for (const [x, z] of tilesOf(plan)) painter.rect((x + z) % 2 ? light : dark, [x, z, 1, 1]);
    },
    wall: (kit, each, { isNight }) =>
      wall(kit, {
        length: each.length,
        windows: spansAround(baysOf(each, 3), 2),
        view: isNight ? CITY_BY_NIGHT : CITY_BY_DAY,
        corner: each.side === 'left' ? 'end' : 'start',
      }),
    lowWall: (kit, { length }) => lowWall(kit, length),
    face: (kit, face, { isNight }) => towerFace(kit, face, isNight ? TOWER_BY_NIGHT : TOWER_BY_DAY),
    furniture: {
      '#': block(0.6, PALETTE.sage),
      ...Object.fromEntries([...'123456789'].map((symbol) => [symbol, block(0.8, PALETTE.wood)])),
    },
    obstacles: [(kit: Kit) => kit.box([0.85, 0.8, 0.85], PALETTE.wood)],
  };
}
