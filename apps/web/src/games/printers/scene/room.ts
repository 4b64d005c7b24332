import { type Fixture, type Floor, isInside, type Office, TILE } from '@out-of-order/games/printers';
import { Group } from 'three';
import { coffeeMachine } from '../../../office/coffee-machine.ts';
import { deskIsland, deskRow } from '../../../office/desks.ts';
import { liftDoors, servingHatch } from '../../../office/doorways.ts';
import { framedPicture, skyline, wallClock } from '../../../office/pictures.ts';
import { plant } from '../../../office/plant.ts';
import { towerFace } from '../../../office/tower.ts';
import { lowWall, wall } from '../../../office/wall.ts';
import { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { PI, range, type Vec2 } from '../../../stage/maths.ts';
import { paintedFloor, type Rectangle } from '../../../stage/painted-floor.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { words } from '../words.ts';
import { paintBoards, paintSunlight } from './floor-paint.ts';
import { coverWithRectangles, type Edge, edgesOf, type Lift, liftOf, partsOf } from './outline.ts';
import { over } from './placement.ts';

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

/** Everything that never moves: a sunny top floor, furnished from the game's own floor plan. */
export function buildRoom(office: Office): Group {
  const { floor } = office;
  const size: Vec2 = [floor.columns, floor.rows];
  const shell = new SceneryKit();
  for (const side of ['front', 'right'] as const) {
    for (const edge of edgesOf(floor, side)) towerFace(shell, { ...edge, side }, TOWER);
  }
  const lift = liftOf(office);
  const walls = (['back', 'left'] as const).flatMap((side) =>
    edgesOf(floor, side).map((edge) => ({ ...edge, windows: buildWall(shell, edge, fittingsOf(side, edge, lift)) })),
  );

  const furniture = new SceneryKit();
  const desks = deskBlocksOf(floor);
  desks.forEach(([x, z, seats, depth], index) => {
    const build = depth === 2 ? deskIsland : deskRow;
    furniture.group({ at: [x + seats / 2, 0, z + depth / 2] }, () => build(furniture, seats, index));
  });
  for (const fixture of floor.fixtures)
    furniture.group({ at: over(fixture, 0) }, () => furnish(furniture, floor, fixture));

  const ground = paintedFloor({
    size,
    parts: partsOf(floor),
    footprints: [...shell.footprints, ...furniture.footprints],
    under: (painter) => paintBoards(painter, size, desks),
    over(painter) {
      for (const each of walls) if (each.side === 'left' && !each.hidesFloor) paintSunlight(painter, each);
    },
  });
  return new Group().add(shell.build({ shadows: false }), furniture.build({ shadows: true }), ground);
}

function fittingsOf(side: 'back' | 'left', edge: Edge, lift: Lift | undefined): Fitting[] {
  const pattern = edge.length >= LONG_WALLS[side].length ? LONG_WALLS[side] : { length: 0, fittings: [] };
  const rest = edge.length - pattern.length;
  const bays = Math.floor(rest / WINDOW_EVERY);
  const windows = range(bays).map((bay): Fitting => {
    const middle = pattern.length + ((bay + 0.5) * rest) / bays;
    return { span: [middle - 1, middle + 1] };
  });
  const fittings = edge.hidesFloor ? [] : [...pattern.fittings, ...windows];
  if (lift?.edge.side !== side || lift.edge.x !== edge.x || lift.edge.z !== edge.z) return fittings;
  const [from, to] = [lift.at - 1.1, lift.at + 1.1];
  return [{ span: [from, to], build: liftDoors }, ...fittings.filter(({ span }) => span[1] < from || span[0] > to)];
}

/** Gives its windows. A wall that would hide some of the floor is cut down. */
function buildWall(kit: SceneryKit, { side, x, z, length, hidesFloor }: Edge, fittings: readonly Fitting[]): Vec2[] {
  const windows = fittings.flatMap(({ span, build }) => (build ? [] : [span]));
  kit.group({ at: [x, 0, z], yaw: side === 'left' ? PI / 2 : 0 }, () => {
    if (hidesFloor) lowWall(kit, length);
    else wall(kit, { length, windows, view: DAYLIGHT, corner: side === 'left' ? 'end' : 'start' });
    for (const { span, build } of fittings) kit.group({ at: [(span[0] + span[1]) / 2, 0, 0] }, () => build?.(kit));
  });
  return windows;
}

function furnish(kit: SceneryKit, floor: Floor, { kind, x, z }: Fixture): void {
  if (kind === 'coffee-machine') coffeeMachine(kit);
  if (kind === 'printer' || kind === 'cabinet') kit.footprint([0.95, 0.95], 0.8);
  if (kind === 'plant') {
    // A plant in front of the action is kept low.
    const scale = isInside(floor, x - TILE, z - TILE) ? 0.85 : 1.15;
    kit.footprint([0.7, 0.7], 0.7, { isRound: true });
    kit.group({ scale }, () => plant(kit));
  }
}

/** Desks stand in blocks one or two tiles deep. */
function deskBlocksOf(floor: Floor): Rectangle[] {
  const isDesk = (column: number, row: number): boolean =>
    floor.fixtures.some(({ kind, x, z }) => kind === 'desk' && x === (column + 0.5) * TILE && z === (row + 0.5) * TILE);
  return coverWithRectangles(floor, isDesk, 2);
}
