// A shelf is a wall on wheels. Walking into one pushes it a tile on, if there is room. Machines cannot move it.
import { neighbour } from '../../grid.ts';
import type { Mechanic } from '../../mechanic.ts';
import { obstacleAt, setWall } from '../../night.ts';

export interface ShelfPiece {
  /** The tile of each. */
  shelves: readonly number[];
}

export interface ShelfEvents {
  'shelf-pushed': [shelf: number, tile: number];
}

export const shelves: Mechanic<unknown, ShelfPiece, ShelfEvents> = {
  name: 'shelves',

  open({ rules, level }, move, ahead) {
    const pushed = level.shelves.indexOf(ahead);
    const beyond = neighbour(rules, ahead, move);
    if (pushed < 0 || beyond === level.exit || obstacleAt(level, beyond)) return undefined;
    return {
      to: ahead,
      perform(emit) {
        level.shelves = level.shelves.map((tile) => (tile === ahead ? beyond : tile));
        setWall(level, ahead, false);
        setWall(level, beyond, true);
        emit('shelf-pushed', pushed, beyond);
      },
    };
  },

  invariants: ({ level }) => ({ 'each shelf is a wall': level.shelves.every((tile) => level.walls[tile] === 1) }),
};
