import type { Size } from '@out-of-order/games/roguelike';
import { Group } from 'three';
import { skyline } from '../../../office/pictures.ts';
import { TOWER_BY_NIGHT, tower } from '../../../office/tower.ts';
import { wall } from '../../../office/wall.ts';
import type { Backdrop } from '../../../stage/diorama.ts';
import { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { cycle, PI, range } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import { paintedFloor } from '../../../stage/painted-floor.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { cartons, nightDesk, pottedPlant, waterCooler } from '../models/furnishings.ts';

/** The floor reaches this far beyond the tiles, behind them and to their left. */
export const MARGIN = { back: 0.95, left: 0.35 } as const;

const MOONLIGHT = '#7c8ad6';
const CITY = skyline({ zenith: '#1d2460', horizon: '#5a55a8', far: '#343a85', near: '#1f2458', windows: '#ffd27a' });
const FURNISHINGS = [cartons, nightDesk, pottedPlant, waterCooler, nightDesk, pottedPlant] as const;
const FURNISHING_GAP = 1.9;

/** Builds a room of any size. What changes from level to level is not in it. */
export type Look = (size: Size) => { readonly scenery: Group; readonly backdrop?: Backdrop };

/** The ground floor, which needs nothing fetched. */
export function lobby({ rows, columns }: Size): ReturnType<Look> {
  const size: Vec2 = [columns + MARGIN.left, rows + MARGIN.back];
  const [width, depth] = size;
  const kit = new SceneryKit();
  tower(kit, size, TOWER_BY_NIGHT);
  wall(kit, { length: width, windows: windowsAlong(width), view: CITY, corner: 'start' });
  kit.group({ at: [0, 0, depth], yaw: PI / 2 }, () =>
    wall(kit, { length: depth, windows: windowsAlong(depth), view: CITY, corner: 'end' }),
  );

  const places = range(Math.floor((width + 0.6) / FURNISHING_GAP)).map((index) => ({
    x: 0.6 + index * FURNISHING_GAP,
    furnish: cycle(FURNISHINGS, index),
  }));
  for (const { x, furnish } of places) kit.group({ at: [x, 0, 0.45] }, () => furnish(kit));
  const lamps = places.filter(({ furnish }) => furnish === nightDesk).map(({ x }) => x + 0.6);

  const ground = paintedFloor({
    size,
    footprints: kit.footprints,
    under: (painter) => paintCarpet(painter, { rows, columns }),
    over: (painter) => paintLamplight(painter, lamps),
  });
  const room = new Group().add(kit.build({ shadows: false, tint: MOONLIGHT }), ground);
  room.add(emptyShadowCaster(size));
  room.position.set(-MARGIN.left, 0, -MARGIN.back);
  return { scenery: room };
}

/** Nothing in the lobby casts a shadow. This has the departments' shader for that compiled now, and not during a ride. */
function emptyShadowCaster([width, depth]: Vec2): Group {
  const caster = new SceneryKit().build({ shadows: true });
  // In a corner, it would be out of the sun's view, and skipped.
  caster.position.set(width / 2, 0, depth / 2);
  return caster;
}

function windowsAlong(length: number): Vec2[] {
  const count = Math.floor(length / 2.9);
  return range(count).map((index) => [((index + 0.5) * length) / count - 1, ((index + 0.5) * length) / count + 1]);
}

function paintCarpet(painter: Painter, { rows, columns }: Size): void {
  painter.rect('#2c3474', [0, 0, columns + 1, rows + 1]);
  for (const row of range(rows)) {
    for (const column of range(columns)) {
      const colour = (row + column) % 2 ? '#4868b0' : '#3b579e';
      const [x, z] = [column + MARGIN.left + 0.025, row + MARGIN.back + 0.025];
      painter.rect(mix(colour, PALETTE.white, 0.12), [x, z, 0.95, 0.95], 0.09);
      painter.rect(colour, [x + 0.02, z + 0.03, 0.93, 0.92], 0.08);
    }
  }
}

function paintLamplight(painter: Painter, lamps: readonly number[]): void {
  for (const x of lamps) {
    const light = painter.context.createRadialGradient(x, 0.8, 0.2, x, 0.8, 1.7);
    light.addColorStop(0, '#ffc476b0');
    light.addColorStop(1, '#ffc47600');
    painter.dot(light, x, 0.8, 1.7);
  }
}
