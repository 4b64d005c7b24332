// The Studio: pink, bright and pleased with itself.
import type { TowerColours } from '../../tower.ts';
import { TOWER_BY_NIGHT } from '../../tower.ts';
import type { Decor, Site } from '../decor.ts';
import { NIGHT_SKY } from '../night.ts';
import { holdMeetings } from './ball-pit.ts';
import { SUN } from './colours.ts';
import { paintStudioLight, paintTerrazzo } from './floor.ts';
import { FURNITURE, OBSTACLES } from './furniture.ts';
import { buildProw, studioFace } from './prow.ts';
import { lowStudioWall, studioWall } from './walls.ts';

const HAZE = '#8fc8dc';
const PINK_TOWER: TowerColours = {
  slab: SUN,
  front: '#f0a098',
  side: '#cf7a80',
  glass: '#cfeaf0',
  litGlass: '#fff4e4',
  haze: HAZE,
};
const PINK_TOWER_BY_NIGHT: TowerColours = { ...TOWER_BY_NIGHT, slab: SUN, front: '#4d3672', side: '#37285c' };

const towerOf = ({ isNight }: Site): TowerColours => (isNight ? PINK_TOWER_BY_NIGHT : PINK_TOWER);

export const DECOR: Decor = {
  lights: {
    sky: { colour: '#f6f0ff', bounce: '#ffe8dc', power: 2.55 },
    sun: { colour: '#fffdea', power: 1.25, from: [-0.52, 1.2, 0.62] },
  },
  backdrop: ({ isNight }) =>
    isNight ? NIGHT_SKY : { sky: `linear-gradient(#7fcaee, #b4e2ee 45%, ${HAZE})`, clouds: '#f2fcf6bf' },
  moonlight: '#9886d8',
  paintFloor: paintTerrazzo,
  paintLight: paintStudioLight,
  wall: studioWall,
  lowWall: lowStudioWall,
  face: (kit, face, site) => studioFace(kit, face, site, towerOf(site)),
  surround: (kit, site) => buildProw(kit, site, towerOf(site)),
  furniture: FURNITURE,
  obstacles: OBSTACLES,
  animate: holdMeetings,
};
