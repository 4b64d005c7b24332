import { cheapest } from '@out-of-order/engine';
import { MOVES, neighbour, UNREACHABLE, walkingDistances } from '../grid.ts';
import { VENDED } from '../overtime/vending.ts';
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
  const toExit = wayTo(level.exit);
  // The vending machine counts as a snack in front of it, less a little for each machine that it wakes.
  const { vending } = level;
  const front =
    vending &&
    cheapest(
      MOVES.map((move) => neighbour(rules, vending.tile, move)).filter((tile) => tile !== level.exit),
      toExit,
    );
  if (vending && front !== undefined) {
    snacks.push({
      index: VENDED,
      tile: front,
      gain: vending.gain - 1 - 2 * vending.docks.length,
      way: wayTo(front),
    });
  }
  return { level, toExit, snacks };
}
