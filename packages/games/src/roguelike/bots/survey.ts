// What a bot knows of a level: the way to the exit, and the treats that the run's mechanics point out.
import { hooksOf, pickMechanics } from '@out-of-order/engine';
import { MECHANICS } from '../arcade.ts';
import { UNREACHABLE, walkingDistances } from '../grid.ts';
import type { Treat } from '../mechanic.ts';
import { isTaken, type Level, type Night } from '../night.ts';

/** The moves from any tile to one place, round the walls. */
export type Way = (from: number) => number;

export interface Survey {
  readonly level: Level;
  readonly moveCost: number;
  readonly toExit: Way;
  readonly treats: readonly (Treat & { readonly way: Way })[];
}

/** Gives the survey of the current level, worked out once for each. */
export function createSurveyor(state: Night): () => Survey {
  let known = survey(state);
  return () => {
    if (known.level !== state.level) known = survey(state);
    return known;
  };
}

function survey(state: Night): Survey {
  const { rules, level } = state;
  const wayTo = (place: number): Way => {
    const distances = walkingDistances(rules, level.walls, level.exit, place);
    return (from) => distances[from] ?? UNREACHABLE;
  };
  const toExit = wayTo(level.exit);
  const advice = hooksOf(pickMechanics(MECHANICS, rules.mechanics), 'advice');
  const moveCost = advice.reduce((cost, { surcharge }) => cost + (surcharge?.(state) ?? 0), rules.energyPerMove);
  const treats = advice
    .flatMap((each) => each.treats?.(state, toExit) ?? [])
    .map((treat) => ({ ...treat, way: wayTo(treat.tile) }));
  return { level, moveCost, toExit, treats };
}

/** The energy that the best walk from `tile` to the exit would gain, if there were no enemies. Often negative. */
export type Prospects = (tile: number, taken: number) => number;

/** After its first treat, a walk takes only ones that are nearer the exit. That keeps the search polynomial. */
export function createProspects({ treats, moveCost, toExit }: Survey): Prospects {
  const nearestFirst = treats.toSorted((a, b) => toExit(a.tile) - toExit(b.tile));
  type Stop = { readonly way: Way; readonly worth: number };
  const stopsByTaken = new Map<number, Stop[]>();

  const bestFrom = (tile: number, stops: readonly Stop[]): number =>
    stops.reduce((best, { way, worth }) => Math.max(best, worth - moveCost * way(tile)), -moveCost * toExit(tile));

  return (from, taken) => {
    let stops = stopsByTaken.get(taken);
    if (!stops) {
      stops = [];
      for (const { bit, tile, gain, way } of nearestFirst) {
        if (!isTaken({ taken }, bit)) stops.push({ way, worth: gain + bestFrom(tile, stops) });
      }
      stopsByTaken.set(taken, stops);
    }
    return bestFrom(from, stops);
  };
}
