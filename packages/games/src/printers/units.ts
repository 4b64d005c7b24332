import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { TILE } from './floor.ts';

export const tiles = (count: number): number => Math.round(count * TILE);
export const tilesPerSecond = (count: number): number => Math.round((count * TILE) / STEPS_PER_SECOND);
