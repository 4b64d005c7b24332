import { DOWN, LEFT, RIGHT, UP } from '../grid.ts';
import { puzzles } from '../puzzles/game.ts';
import { definePuzzle } from '../puzzles/plan.ts';

const KEYS = { u: UP, d: DOWN, l: LEFT, r: RIGHT };

/** Plays keys, written as `u`, `d`, `l` and `r`, and gives the events. It throws at a move that is not allowed. */
export function press(state, keys: string) {
  const events = [];
  for (const key of keys) {
    if (puzzles.isOver(state) || !puzzles.allows(state, KEYS[key]))
      throw new Error(`"${key}" of "${keys}" is refused.`);
    puzzles.step(state, KEYS[key], (event) => events.push(event));
  }
  return events;
}

export const drawn = (drawing: string, energy = 30) => puzzles.start(definePuzzle(energy, drawing), { seed: 1 });
