import { isTaken } from '../state.ts';
import type { Survey } from './survey.ts';

/** The energy that the best walk from `tile` to the exit would gain, if there were no enemies. Often negative. */
export type Prospects = (tile: number, taken: number) => number;

/** After its first snack, a walk takes only ones that are nearer the exit. That keeps the search polynomial. */
export function createProspects({ snacks, toExit }: Survey): Prospects {
  const nearestFirst = snacks.toSorted((a, b) => toExit(a.tile) - toExit(b.tile));
  type Stop = { readonly way: (from: number) => number; readonly worth: number };
  const stopsByTaken = new Map<number, Stop[]>();

  const bestFrom = (tile: number, stops: readonly Stop[]): number =>
    stops.reduce((best, { way, worth }) => Math.max(best, worth - way(tile)), -toExit(tile));

  return (from, taken) => {
    let stops = stopsByTaken.get(taken);
    if (!stops) {
      stops = [];
      for (const { index, tile, gain, way } of nearestFirst) {
        if (!isTaken({ taken }, index)) stops.push({ way, worth: gain + bestFrom(tile, stops) });
      }
      stopsByTaken.set(taken, stops);
    }
    return bestFrom(from, stops);
  };
}
