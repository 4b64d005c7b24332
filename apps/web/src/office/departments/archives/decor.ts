// The Archives: green lino and walnut, in a haze the colour of old paper.
import type { Backdrop } from '../../../stage/diorama.ts';
import { type TowerColours, towerFace } from '../../tower.ts';
import type { Decor } from '../decor.ts';
import { NIGHT_SKY, TOWER_BY_NIGHT } from '../night.ts';
import { COLOURS } from './colours.ts';
import { stir } from './dust.ts';
import { paintFloor, paintLight } from './floor.ts';
import { FURNITURE, OBSTACLES } from './furniture.ts';
import { lowWall, wall } from './walls.ts';

const HAZE = '#b79a7c';

const SKY: Backdrop = {
  sky: `linear-gradient(#ecc985, #f6e2ae 42%, ${HAZE})`,
  clouds: '#fff6dc99',
  towers: `linear-gradient(transparent, ${HAZE} 75%), #d2b58c`,
};

const TOWER: TowerColours = {
  slab: COLOURS.oak,
  front: '#5f8068',
  side: '#486658',
  glass: '#86a583',
  litGlass: '#ead89a',
  haze: HAZE,
};

export const DECOR: Decor = {
  lights: {
    sky: { colour: '#f6ecec', bounce: '#ffe0b0', power: 2.3 },
    sun: { colour: '#fff0bc', power: 1.4, from: [-0.52, 1.2, 0.62] },
  },
  backdrop: ({ isNight }) => (isNight ? NIGHT_SKY : SKY),
  paintFloor,
  paintLight,
  wall,
  lowWall,
  face: (kit, face, { isNight }) => towerFace(kit, face, isNight ? TOWER_BY_NIGHT : TOWER),
  furniture: FURNITURE,
  animate: stir,
  obstacles: OBSTACLES,
};
