import { UNREACHABLE, walkingDistances } from '../grid.ts';
import type { Level, RoguelikeState } from '../state.ts';

/** The moves from any tile to one place, round the walls. */
export type Way = (from: number) => number;

export interface Survey {
  readonly level: Level;
  readonly toExit: Way;
  readonly snacks: readonly {
    readonly index: number;
    readonly tile: number;
    readonly gain: number;
    readonly way: Way;
  }[];
}

/** Gives what a glance tells of the current level, worked out once for each. */
export function createSurveyor(state: RoguelikeState): () => Survey {
  let known = survey(state);
  return () => {
    if (known.level !== state.level) known = survey(state);
    return known;
  };
}

function survey({ rules, level }: RoguelikeState): Survey {
  const wayTo = (place: number): Way => {
    const distances = walkingDistances(rules, level.walls, level.exit, place);
    return (from) => distances[from] ?? UNREACHABLE;
  };
  const snacks = level.snacks.map(({ kind, tile }, index) => ({
    index,
    tile,
    gain: rules.snacks.gain[kind],
    way: wayTo(tile),
  }));
  return { level, toExit: wayTo(level.exit), snacks };
}
