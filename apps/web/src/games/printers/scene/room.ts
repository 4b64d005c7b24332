import { type Fixture, type Floor, TILE } from '@out-of-order/games/printers';
import { Group } from 'three';
import { coffeeMachine } from '../../../office/coffee-machine.ts';
import { deskIsland } from '../../../office/desks.ts';
import { liftDoors, servingHatch } from '../../../office/doorways.ts';
import { framedPicture, skyline, wallClock } from '../../../office/pictures.ts';
import { plant } from '../../../office/plant.ts';
import { tower } from '../../../office/tower.ts';
import { wall } from '../../../office/wall.ts';
import { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { PI, type Vec2 } from '../../../stage/maths.ts';
import { paintedFloor } from '../../../stage/painted-floor.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { words } from '../words.ts';
import { paintBoards, paintSunlight } from './floor-paint.ts';

/** A block of desk tiles: its centre, and how many tiles wide it is. */
export interface Island {
  readonly x: number;
  readonly z: number;
  readonly seats: number;
}

const BACK_WINDOWS: Vec2[] = [
  [4.9, 7.1],
  [7.7, 9.9],
];
/** Measured from the front of the room. */
const SIDE_WINDOWS: Vec2[] = [
  [5.5, 7.5],
  [9.4, 11.2],
];
const DAYLIGHT = skyline({
  zenith: '#8fd4ee',
  horizon: '#eaf8f2',
  far: '#bfe2ea',
  near: '#9cc8dc',
  windows: '#eaf8f2',
});
const TOWER = {
  slab: PALETTE.paper,
  front: '#3f8892',
  side: '#2f6f80',
  glass: '#62adb4',
  litGlass: '#8cc9c6',
  haze: '#4c9aa4',
};

const daysSinceLastJam: Picture = (painter, height) => {
  const [count, first, second] = words.daysSign;
  painter.rect(PALETTE.paper, [0, 0, 100, height]);
  painter.text(PALETTE.clay, count, 50, height * 0.36, 78);
  painter.text(PALETTE.deep, first, 50, height * 0.7, 16);
  painter.text(PALETTE.deep, second, 50, height * 0.86, 16);
};

/** Everything that never moves: a sunny top floor, furnished from the game's own floor plan. */
export function buildRoom(floor: Floor): Group {
  const size: Vec2 = [floor.columns, floor.rows];
  const shell = new SceneryKit();
  tower(shell, size, TOWER);
  wall(shell, { length: floor.columns, windows: BACK_WINDOWS, view: DAYLIGHT, corner: 'start' });
  shell.group({ at: [0, 0, floor.rows], yaw: PI / 2 }, () =>
    wall(shell, { length: floor.rows, windows: SIDE_WINDOWS, view: DAYLIGHT, corner: 'end' }),
  );
  shell.group({ at: [1.9, 0, 0] }, () => liftDoors(shell));
  shell.group({ at: [0, 0, floor.rows - 2.4], yaw: PI / 2 }, () => servingHatch(shell));
  framedPicture(shell, [0.8, 0.95], daysSinceLastJam, [13.1, 1.42]);
  wallClock(shell, [10.75, 1.62]);

  const furniture = new SceneryKit();
  const islands = findIslands(floor);
  islands.forEach(({ x, z, seats }, index) => {
    furniture.group({ at: [x, 0, z] }, () => deskIsland(furniture, seats, index));
  });
  for (const fixture of floor.fixtures)
    furniture.group({ at: [fixture.x / TILE, 0, fixture.z / TILE] }, () => furnish(furniture, fixture));

  const ground = paintedFloor({
    size,
    footprints: [...shell.footprints, ...furniture.footprints],
    under: (painter) => paintBoards(painter, size, islands),
    over: (painter) => paintSunlight(painter, floor.rows, SIDE_WINDOWS),
  });
  return new Group().add(shell.build({ shadows: false }), furniture.build({ shadows: true }), ground);
}

function furnish(kit: SceneryKit, { kind, x, z }: Fixture): void {
  if (kind === 'coffee-machine') coffeeMachine(kit);
  if (kind === 'printer' || kind === 'cabinet') kit.footprint([0.95, 0.95], 0.8);
  if (kind === 'plant') {
    // A plant in front of the action is kept low.
    const scale = Math.min(x, z) < TILE ? 1.15 : 0.85;
    kit.footprint([0.7, 0.7], 0.7, { isRound: true });
    kit.group({ scale }, () => plant(kit));
  }
}

/** Desks come in blocks two tiles deep. */
function findIslands({ fixtures }: Floor): Island[] {
  const desks = fixtures.filter(({ kind }) => kind === 'desk');
  const isDesk = (x: number, z: number): boolean => desks.some((desk) => desk.x === x && desk.z === z);
  return desks
    .filter(({ x, z }) => !isDesk(x - TILE, z) && !isDesk(x, z - TILE))
    .map(({ x, z }) => {
      let seats = 1;
      while (isDesk(x + seats * TILE, z)) seats++;
      return { x: x / TILE + (seats - 1) / 2, z: z / TILE + 0.5, seats };
    });
}
