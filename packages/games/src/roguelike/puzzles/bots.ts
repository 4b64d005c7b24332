import { type Bot, cheapest, createStream, GIVE_UP, randomItem, type Skill } from '@out-of-order/engine';
import { neighbour, walkingDistances } from '../grid.ts';
import { puzzleSimulation } from './game.ts';
import { solve } from './solver.ts';
import type { PuzzleState } from './state.ts';

const { legalMoves } = puzzleSimulation;

export const PUZZLE_BOTS: Readonly<Record<Skill, (state: PuzzleState) => Bot>> = {
  /** Makes random legal moves. */
  idle(state) {
    const stream = createStream(state.seed, 'idle bot');
    return () => randomItem(stream, legalMoves(state));
  },

  /** Takes the obvious way: the shortest that is open, whatever the machines will do. */
  novice: (state) => () => {
    const { rules, level, player } = state;
    const walls = level.walls.map((isWall, tile) => (level.shelves.includes(tile) ? 0 : isWall));
    const toExit = walkingDistances(rules, walls, level.exit, level.exit);
    return cheapest(legalMoves(state), (move) => toExit[neighbour(rules, player, move)] ?? Infinity) ?? GIVE_UP;
  },

  /** Plays the solver's line. */
  expert(state) {
    const moves = [...(solve(state)?.moves ?? [])];
    return () => moves.shift() ?? GIVE_UP;
  },
};
