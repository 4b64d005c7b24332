// A puzzle leaves nothing to luck, so what each move will bring is found by playing it.
import { ignoreEvents } from '@out-of-order/engine';
import type { Forecast } from '../forecast.ts';
import type { Steps } from '../foresight.ts';
import { cloneForSearch, isOutOfEnergy } from '../night.ts';
import { puzzleSimulation, puzzles } from './game.ts';
import type { PuzzleState } from './state.ts';

const { legalMoves, makeMove, step } = puzzleSimulation;

/** One move, as it would turn out. */
export interface PuzzleTrial {
  readonly move: number;
  readonly after: PuzzleState;
  readonly endsTurn: boolean;
  readonly lostToMachines: number;
  readonly lostToPuddles: number;
  readonly isCornered: boolean;
}

export function tryPuzzleMoves(state: PuzzleState): PuzzleTrial[] {
  return (puzzles.isOver(state) ? [] : legalMoves(state)).map((move) => {
    const after = cloneForSearch(state);
    const trial = { move, after, endsTurn: false, lostToMachines: 0, lostToPuddles: 0, isCornered: false };
    step(after, move, (event, _subject, energy = 0) => {
      if (event === 'enemy-attacked') trial.lostToMachines += energy;
      if (event === 'puddle-splashed') trial.lostToPuddles += energy;
      if (event === 'cornered') trial.isCornered = true;
    });
    trial.endsTurn = after.level.movesThisTurn === 0;
    return trial;
  });
}

export function forecastPuzzleMoves(state: PuzzleState): Forecast[] {
  return tryPuzzleMoves(state).map(({ move, after, endsTurn, lostToMachines, isCornered }) => {
    const moved = cloneForSearch(state);
    makeMove(moved, move, ignoreEvents);
    return {
      move,
      to: moved.player,
      change: moved.energy - state.energy,
      endsTurn,
      damage: lostToMachines,
      worstDamage: lostToMachines,
      hemmedIn: isCornered ? 'yes' : 'no',
      fatal: isOutOfEnergy(after) ? 'yes' : 'no',
    };
  });
}

/** Where each machine will stand after its next turn, if that is the same however the player finishes theirs. */
export function forecastPuzzleSteps(state: PuzzleState): Steps {
  const endings = turnEndings(state).filter((ending) => !puzzles.isOver(ending));
  return state.level.enemies.map((_, index) => {
    const [tile, ...others] = new Set(endings.map(({ level }) => level.enemies[index]?.tile));
    return others.length === 0 ? tile : undefined;
  });
}

function turnEndings(state: PuzzleState): PuzzleState[] {
  return tryPuzzleMoves(state).flatMap(({ after, endsTurn }) => (endsTurn ? [after] : turnEndings(after)));
}
