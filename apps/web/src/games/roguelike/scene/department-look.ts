// A department's decor by night, round the tiles of a floor.
import type { Department } from '@out-of-order/engine';
import type { Size } from '@out-of-order/games/roguelike';
import type { Decor, RoomLook } from '../../../office/departments/decor.ts';
import { loadDecor } from '../../../office/departments/load-decor.ts';
import { buildRoom, oneTile, siteOf } from '../../../office/departments/room.ts';
import { cycle, range } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import type { Look } from './room.ts';

/** The rows between the back wall and the tiles. */
const ROWS_BEHIND = 1;
const PROP = '?';

export async function loadLook(department: Department): Promise<Look> {
  return lookOf(await loadDecor(department));
}

export function lookOf(decor: Decor): Look {
  return (size) => {
    const site = siteOf([PROP.repeat(size.columns), ...range(size.rows).map(() => '.'.repeat(size.columns))], {
      isNight: true,
      hour: 'after-hours',
    });
    const look: RoomLook = {
      ...decor,
      furniture: {
        [PROP]: oneTile((kit, { index }) => {
          kit.footprint([0.85, 0.85], 0.7);
          kit.group({ scale: 0.85 }, () => cycle(decor.obstacles, index)(kit));
        }),
      },
      paintLight(painter) {
        decor.paintLight?.(painter, site);
        paintTiles(painter, size);
      },
    };
    const scenery = buildRoom(look, site);
    scenery.position.z = -ROWS_BEHIND;
    return { scenery, backdrop: decor.backdrop(site) };
  };
}

/** The department's floor shows through, but calmed, so that every tile can be counted and every mark stands out. */
function paintTiles(painter: Painter, { rows, columns }: Size): void {
  painter.rect('#161a4a80', [0, ROWS_BEHIND, columns, rows]);
  for (const row of range(rows)) {
    for (const column of range(columns))
      painter.rect(
        (row + column) % 2 ? '#b4c8ff38' : '#b4c8ff1c',
        [column + 0.03, row + ROWS_BEHIND + 0.03, 0.94, 0.94],
        0.09,
      );
  }
}
