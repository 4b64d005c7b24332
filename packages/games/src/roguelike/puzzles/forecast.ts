// A puzzle leaves nothing to luck, so what each move will bring is found by playing it.
import { ignoreEvents } from '@out-of-order/engine';
import type { Forecast } from '../forecast.ts';
import type { Steps } from '../foresight.ts';
import { cloneForSearch, isOutOfEnergy } from '../night.ts';
import { puzzleSimulation, puzzles } from './game.ts';
import type { PuzzleState } from './state.ts';

const { legalMoves, makeMove, step } = puzzleSimulation;

export function forecastPuzzleMoves(state: PuzzleState): Forecast[] {
  return movesOpenTo(state).map((move) => {
    const moved = cloneForSearch(state);
    makeMove(moved, move, ignoreEvents);
    const after = cloneForSearch(state);
    let damage = 0;
    let isCornered = false;
    step(after, move, (event, _subject, amount = 0) => {
      if (event === 'enemy-attacked') damage += amount;
      if (event === 'cornered') isCornered = true;
    });
    return {
      move,
      to: moved.player,
      change: moved.energy - state.energy,
      endsTurn: hasTurnEnded(after),
      damage,
      worstDamage: damage,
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
  return movesOpenTo(state).flatMap((move) => {
    const after = cloneForSearch(state);
    step(after, move, ignoreEvents);
    return hasTurnEnded(after) ? [after] : turnEndings(after);
  });
}

function movesOpenTo(state: PuzzleState): number[] {
  return puzzles.isOver(state) ? [] : legalMoves(state);
}

function hasTurnEnded({ level }: PuzzleState): boolean {
  return level.movesThisTurn === 0;
}
