import type { Pace } from '@out-of-order/engine';
import { formatSteps } from '@out-of-order/engine';
import { words } from './words.ts';

/** A number of steps as a player counts them: in time, or in moves. */
export function formatLength(pace: Pace, steps: number): string {
  return pace === 'real-time' ? formatSteps(steps).slice(0, -3) : words.moves(steps);
}
