// A department's decor by night, round the tiles of a floor.
import type { Department } from '@out-of-order/engine';
import type { Size } from '@out-of-order/games/roguelike';
import type { Decor, RoomLook } from '../../../office/departments/decor.ts';
import { loadDecor } from '../../../office/departments/load-decor.ts';
import { paintLamplight } from '../../../office/departments/night.ts';
import { buildRoom, oneTile, piecesOf, siteOf } from '../../../office/departments/room.ts';
import { cycle, range } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import { nightDesk } from '../models/furnishings.ts';
import type { Look } from './room.ts';

const PROP = '?';
const DESK = 'D';
/** One row stands out of play along the back wall: the department's things, and a desk whose lamp was left on. */
const BACK_ROW = '???DD????';

export async function loadLook(department: Department): Promise<Look> {
  return lookOf(await loadDecor(department));
}

export function lookOf(decor: Decor): Look {
  return (size) => {
    const { rows, columns } = size;
    const backRow = BACK_ROW.repeat(columns).slice(0, columns);
    const site = siteOf([backRow, ...range(rows).map(() => '.'.repeat(columns))], {
      isNight: true,
      hour: 'after-hours',
    });
    const look: RoomLook = {
      ...decor,
      furniture: {
        [PROP]: oneTile((kit, { index }) => {
          kit.footprint([0.8, 0.8], 0.7);
          kit.group({ at: [0, 0, -0.06], scale: 0.82 }, () => cycle(decor.obstacles, index)(kit));
        }),
        [DESK]: { build: (kit, { width }) => kit.group({ scale: [width / 2.2, 1, 1] }, () => nightDesk(kit)) },
      },
      paintLight(painter) {
        decor.paintLight?.(painter, site);
        paintTiles(painter, size);
        for (const { area } of piecesOf(site, DESK)) paintLamplight(painter, area[0] + area[2] * 0.7, 1, 2);
      },
    };
    const scenery = buildRoom(look, site);
    scenery.position.z = -1;
    return { scenery, backdrop: decor.backdrop(site) };
  };
}

/** The department's floor shows through, but calmed, so that every tile can be counted and every mark stands out. */
function paintTiles(painter: Painter, { rows, columns }: Size): void {
  painter.rect('#12143c70', [0, 1, columns, rows]);
  for (const row of range(rows)) {
    for (const column of range(columns))
      painter.rect((row + column) % 2 ? '#ccd6ff3c' : '#ccd6ff20', [column + 0.03, row + 1.03, 0.94, 0.94], 0.09);
  }
}
