// The Archives: green lino and walnut, in a haze the colour of old paper.
import type { Hour } from '@out-of-order/engine';
import type { Backdrop } from '../../../stage/diorama.ts';
import { TOWER_BY_NIGHT, type TowerColours, towerFace } from '../../tower.ts';
import type { Decor } from '../decor.ts';
import { NIGHT_SKY } from '../night.ts';
import { COLOURS } from './colours.ts';
import { stir } from './dust.ts';
import { paintFloor, paintLight } from './floor.ts';
import { FURNITURE, OBSTACLES } from './furniture.ts';
import { lowWall, wall } from './walls.ts';

const HAZE = '#b79a7c';

/** The paper yellows as the day goes on. */
function skyAt(hour: Hour | undefined): Backdrop {
  const zenith = hour === 'morning' ? '#d3dcb0' : hour === 'crunch' ? '#dc9a70' : '#ecc985';
  return {
    sky: `linear-gradient(${zenith}, #f6e2ae 45%, ${HAZE})`,
    clouds: '#fff6dc99',
    towers: `linear-gradient(transparent, ${HAZE} 75%), #d2b58c`,
  };
}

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
  backdrop: ({ isNight, hour }) => (isNight ? NIGHT_SKY : skyAt(hour)),
  paintFloor,
  paintLight,
  wall,
  lowWall,
  face: (kit, face, { isNight }) => towerFace(kit, face, isNight ? TOWER_BY_NIGHT : TOWER),
  furniture: FURNITURE,
  animate: stir,
  obstacles: OBSTACLES,
};
