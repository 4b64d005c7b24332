import { randomItem } from '@out-of-order/engine';
import type { Point } from '../../floor.ts';
import { centreX, centreZ, isWithin, TILE } from '../../floor.ts';
import type { Overtime } from '../state.ts';
import { isUnderWay } from '../state.ts';
import type { HappeningRule } from './happening-rule.ts';

/** A round patch is mopped. Whoever steps on it slides on the way that they were going. */
export const mopping: HappeningRule = {
  plan({ floor }, { happening, happeningStream, rules }) {
    const margin = rules.happenings.patchRadius;
    do {
      const tile = randomItem(happeningStream, floor.freeTiles);
      happening.x = centreX(floor, tile);
      happening.z = centreZ(floor, tile);
    } while (
      Math.min(happening.x, happening.z, floor.columns * TILE - happening.x, floor.rows * TILE - happening.z) < margin
    );
  },
};

export function isOnWetFloor(overtime: Overtime, { x, z }: Readonly<Point>): boolean {
  return isUnderWay(overtime, 'mopping') && isWithin(overtime.happening, x, z, overtime.rules.happenings.patchRadius);
}
