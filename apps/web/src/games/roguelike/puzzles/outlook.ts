// A puzzle leaves nothing to luck, so what each move will bring is found by playing it.
import type { PuzzleState, RoguelikeState } from '@out-of-order/games/roguelike';
import { cloneForSearch, hasEscaped, isOutOfEnergy, neighbour, puzzleSimulation } from '@out-of-order/games/roguelike';
import { FREE, type MachineStep, oncePerPosition, type Sign } from '../outlook.ts';

const { damageAt, legalMoves, step } = puzzleSimulation;

/** One move, as it would turn out. */
interface Trial extends Sign {
  readonly after: RoguelikeState;
}

export const outlookOf = oncePerPosition((state) => {
  const arrows = trialsFrom(state);
  const endings = arrows.flatMap((trial) => (trial.endsTurn ? trial : trialsFrom(trial.after)));
  return {
    signs: arrows.length > 0 ? [...arrows, ...redTiles(state, arrows, endings)] : [],
    steps: stepsIn(state, endings),
  };
});

function isOver(state: RoguelikeState): boolean {
  return isOutOfEnergy(state) || hasEscaped(state as PuzzleState);
}

function trialsFrom(state: RoguelikeState): Trial[] {
  return (isOver(state) ? [] : legalMoves(state)).map((move) => {
    const after = cloneForSearch(state);
    const lost = { toMachines: 0, toPuddles: 0 };
    step(after, move, (event, _subject, energy = 0) => {
      if (event === 'enemy-attacked') lost.toMachines += energy;
      if (event === 'puddle-splashed') lost.toPuddles += energy;
    });
    const endsTurn = after.level.movesThisTurn === 0;
    const loss = lost.toMachines + lost.toPuddles;
    return {
      after,
      move,
      tile: neighbour(state.rules, state.player, move),
      endsTurn,
      threat: endsTurn ? lost.toMachines : damageAt(after, after.player),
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

/** The steps that are the same however this turn ends. */
function stepsIn({ level }: RoguelikeState, endings: readonly Trial[]): MachineStep[] {
  const seen = endings.filter(({ after }) => !isOver(after));
  return level.enemies.flatMap(({ kind, tile: from }, index) => {
    const [to = from, ...others] = new Set(seen.map(({ after }) => after.level.enemies[index]?.tile));
    return to === from || others.length > 0 ? [] : { kind, from, to };
  });
}
