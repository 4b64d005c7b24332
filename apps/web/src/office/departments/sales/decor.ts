import { SUNSHINE } from '../daytime.ts';
import type { Decor } from '../decor.ts';
import { startBustle } from './bustle.ts';
import { paintCarpet } from './carpet.ts';
import { FURNITURE, OBSTACLES } from './furniture.ts';
import { blimp, salesFace, skyOver } from './outside.ts';
import { salesLowWall, salesWall } from './walls.ts';

export const DECOR: Decor = {
  lights: SUNSHINE,
  backdrop: skyOver,
  paintFloor: paintCarpet,
  wall: salesWall,
  lowWall: salesLowWall,
  face: salesFace,
  surround: blimp,
  furniture: FURNITURE,
  obstacles: OBSTACLES,
  animate: startBustle,
};
