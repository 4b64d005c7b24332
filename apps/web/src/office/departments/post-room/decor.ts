// The Post Room: brick and lino at street level, and pigeons in spite of the notice.
import type { Vec3 } from '../../../stage/maths.ts';
import { WALL_HEIGHT } from '../../wall.ts';
import { SUNSHINE } from '../daytime.ts';
import type { Decor, Site } from '../decor.ts';
import { piecesOf, wallsOf } from '../room.ts';
import { paintLino, paintNightLights } from './floor.ts';
import { FURNITURE, OBSTACLES, PIGEONHOLES_HEIGHT } from './furniture.ts';
import { LAWN, pavementOf, street } from './street.ts';
import { bareSpotsOf, brickWall, lowBrickWall, plinth } from './walls.ts';
import { animateWildlife } from './wildlife.ts';

export const DECOR: Decor = {
  lights: SUNSHINE,
  backdrop: ({ isNight }) => ({ sky: isNight ? '#3d6490' : LAWN }),
  paintFloor: paintLino,
  paintLight: paintNightLights,
  wall: brickWall,
  lowWall: lowBrickWall,
  face: plinth,
  furniture: FURNITURE,
  obstacles: OBSTACLES,
  surround: street,
  animate(atmosphere, site) {
    const { perches, lane } = pavementOf(site);
    return animateWildlife(atmosphere, [...roostsOf(site), ...(site.isNight ? [] : perches)], lane);
  },
};

/** Right above the notice that forbids them, and on top of the pigeonholes. */
function roostsOf(site: Site): Vec3[] {
  const onNotices = wallsOf(site)
    .filter(({ side, hidesFloor }) => side === 'left' && !hidesFloor)
    .flatMap((wall) =>
      bareSpotsOf(wall, site)
        .slice(0, 1)
        .map((along): Vec3 => [wall.x - 0.1, WALL_HEIGHT + 0.12, wall.z - along]),
    );
  const onShelves = piecesOf(site, '1')
    .filter(({ width }) => width > 1)
    .flatMap(({ area: [x, z] }) => [0.7, 1.5].map((along): Vec3 => [x + along, PIGEONHOLES_HEIGHT, z + 0.3]));
  return [...onNotices, ...onShelves];
}
