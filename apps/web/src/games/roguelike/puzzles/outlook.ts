import type { PuzzleState, RoguelikeState } from '@out-of-order/games/roguelike';
import {
  forecastPuzzleSteps,
  isOutOfEnergy,
  neighbour,
  puzzleSimulation,
  tryPuzzleMoves,
} from '@out-of-order/games/roguelike';
import { FREE, type MachineStep, oncePerPosition, type Sign } from '../outlook.ts';

const { damageAt } = puzzleSimulation;

/** One move, as it would turn out. */
interface Trial extends Sign {
  readonly after: RoguelikeState;
}

export const outlookOf = oncePerPosition((state) => {
  const arrows = trialsFrom(state);
  const endings = arrows.flatMap((trial) => (trial.endsTurn ? trial : trialsFrom(trial.after)));
  return {
    signs: arrows.length > 0 ? [...arrows, ...redTiles(state, arrows, endings)] : [],
    steps: stepsIn(state),
  };
});

function trialsFrom(state: RoguelikeState): Trial[] {
  return tryPuzzleMoves(state as PuzzleState).map(({ move, after, endsTurn, lostToMachines, lostToPuddles }) => {
    const loss = lostToMachines + lostToPuddles;
    return {
      after,
      move,
      tile: neighbour(state.rules, state.player, move),
      endsTurn,
      threat: endsTurn ? lostToMachines : damageAt(after, after.player),
      price: { ...FREE, least: loss, most: loss, fatal: isOutOfEnergy(after) ? 'yes' : 'no' },
    };
  });
}

/** A tile on which this turn can end is marked by the way there that costs most. */
function redTiles(state: RoguelikeState, arrows: readonly Trial[], endings: readonly Trial[]): Sign[] {
  const { walls, enemies } = state.level;
  const isTaken = (tile: number): boolean => [...arrows, ...enemies].some((each) => each.tile === tile);
  return [...walls.keys()]
    .filter((tile) => walls[tile] === 0 && !isTaken(tile))
    .map((tile): Sign => {
      const [worst] = endings.filter((each) => each.tile === tile).sort((a, b) => b.threat - a.threat);
      return { tile, endsTurn: false, threat: damageAt(state, tile), price: FREE, ...worst, move: undefined };
    })
    .filter(({ threat }) => threat > 0);
}

function stepsIn(state: RoguelikeState): MachineStep[] {
  const steps = forecastPuzzleSteps(state as PuzzleState);
  return state.level.enemies.flatMap(({ kind, tile: from }, index) => {
    const to = steps[index] ?? from;
    return to === from ? [] : { kind, from, to };
  });
}
