// The arcade's room: a sunny top floor.
import { CITY_BY_DAY, SUNSHINE, TOWER_BY_DAY } from '../../../office/departments/daytime.ts';
import type { RoomLook, Wall } from '../../../office/departments/decor.ts';
import { DESKS, piecesOf, wallsOf } from '../../../office/departments/room.ts';
import { servingHatch } from '../../../office/doorways.ts';
import { framedPicture, wallClock } from '../../../office/pictures.ts';
import { towerFace } from '../../../office/tower.ts';
import { lowWall, wall } from '../../../office/wall.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { range, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { words } from '../words.ts';
import { paintBoards, paintSunlight } from './floor-paint.ts';

const daysSinceLastJam: Picture = (painter, height) => {
  const [count, first, second] = words.daysSign;
  painter.rect(PALETTE.paper, [0, 0, 100, height]);
  painter.text(PALETTE.clay, count, 50, height * 0.36, 78);
  painter.text(PALETTE.deep, first, 50, height * 0.7, 16);
  painter.text(PALETTE.deep, second, 50, height * 0.86, 16);
};

/** Something on a wall, between two distances along it. Without `build` it is a window. */
interface Fitting {
  readonly span: Vec2;
  build?(kit: SceneryKit): void;
}

/** What a wall of at least `length` has. Beyond that, and on a shorter wall, there are only windows. */
const LONG_WALLS: Readonly<Record<'back' | 'left', { length: number; fittings: readonly Fitting[] }>> = {
  back: {
    length: 14,
    fittings: [
      { span: [4.9, 7.1] },
      { span: [7.7, 9.9] },
      { span: [10.45, 11.05], build: (kit) => wallClock(kit, [0, 1.62]) },
      { span: [12.6, 13.6], build: (kit) => framedPicture(kit, [0.8, 0.95], daysSinceLastJam, [0, 1.42]) },
    ],
  },
  left: {
    length: 12,
    fittings: [{ span: [1.2, 3.6], build: servingHatch }, { span: [5.5, 7.5] }, { span: [9.4, 11.2] }],
  },
};
const WINDOW_EVERY = 3;

export const MAIN_OFFICE: RoomLook = {
  lights: SUNSHINE,
  paintFloor: (painter, site) =>
    paintBoards(
      painter,
      site.size,
      piecesOf(site, 'D', DESKS.largest).map(({ area }) => area),
    ),
  paintLight(painter, site) {
    for (const each of wallsOf(site)) {
      if (each.side === 'left' && !each.hidesFloor) paintSunlight(painter, { ...each, windows: windowsOf(each) });
    }
  },
  wall(kit, each) {
    const corner = each.side === 'left' ? 'end' : 'start';
    wall(kit, { length: each.length, windows: windowsOf(each), view: CITY_BY_DAY, corner });
    for (const { span, build } of fittingsOf(each))
      kit.group({ at: [(span[0] + span[1]) / 2, 0, 0] }, () => build?.(kit));
  },
  lowWall: (kit, { length }) => lowWall(kit, length),
  face: (kit, face) => towerFace(kit, face, TOWER_BY_DAY),
  furniture: {},
};

function fittingsOf({ side, length, lift }: Wall): Fitting[] {
  const pattern = length >= LONG_WALLS[side].length ? LONG_WALLS[side] : { length: 0, fittings: [] };
  const rest = length - pattern.length;
  const bays = Math.floor(rest / WINDOW_EVERY);
  const windows = range(bays).map((bay): Fitting => {
    const middle = pattern.length + ((bay + 0.5) * rest) / bays;
    return { span: [middle - 1, middle + 1] };
  });
  return [...pattern.fittings, ...windows].filter(({ span }) => !lift || span[1] < lift[0] || span[0] > lift[1]);
}

function windowsOf(each: Wall): Vec2[] {
  return fittingsOf(each).flatMap(({ span, build }) => (build ? [] : [span]));
}
