import type { Lights } from '../../stage/diorama.ts';
import { PALETTE } from '../../stage/palette.ts';
import { skyline } from '../pictures.ts';
import type { TowerColours } from '../tower.ts';

export const SUNSHINE: Lights = {
  sky: { colour: '#f0e6fc', bounce: '#ffdcc0', power: 2.4 },
  sun: { colour: '#fffbd2', power: 1.36, from: [-0.52, 1.2, 0.62] },
};

export const CITY_BY_DAY = skyline({
  zenith: '#8fd4ee',
  horizon: '#eaf8f2',
  far: '#bfe2ea',
  near: '#9cc8dc',
  windows: '#eaf8f2',
});

export const TOWER_BY_DAY: TowerColours = {
  slab: PALETTE.paper,
  front: '#3f8892',
  side: '#2f6f80',
  glass: '#62adb4',
  litGlass: '#8cc9c6',
  haze: '#4c9aa4',
};
