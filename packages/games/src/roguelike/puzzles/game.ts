// Career's puzzles, without the arcade's variants.
import {
  type Department,
  type DescribedGame,
  type DescribedVariant,
  levelName,
  levelsWithRules,
} from '@out-of-order/engine';
import { arcade } from '../arcade.ts';
import { roguelikeDescription } from '../description.ts';
import { isOutOfEnergy } from '../night.ts';
import { createSimulation, type Simulation } from '../simulation.ts';
import { FLOORS } from './floors.ts';
import { layOut, PUZZLE_MECHANICS } from './plan.ts';
import { hasEscaped, type PuzzleEvent, type PuzzleRules, type PuzzleState } from './state.ts';

export type Puzzles = DescribedGame<PuzzleState, PuzzleRules, PuzzleEvent>;

export const puzzleSimulation: Simulation = createSimulation(PUZZLE_MECHANICS);

export const puzzles: Puzzles = {
  id: arcade.id,
  pace: arcade.pace,
  variants: levelsWithRules(roguelikeDescription, FLOORS) as [DescribedVariant<PuzzleRules>],
  hashedEvents: [
    ...arcade.hashedEvents,
    'lift-taken',
    'cornered',
    'door-opened',
    'door-shut',
    'shelf-pushed',
    'switch-flipped',
  ],

  start(rules, { seed }) {
    const level = layOut(rules);
    const { startingEnergy: energy, movesPerTurn: movesLeft } = rules;
    return { rules, seed, level, player: level.start, energy, movesLeft, perks: [], offer: [] };
  },
  allows: puzzleSimulation.allows,
  explainRefusal: puzzleSimulation.explainRefusal as Puzzles['step'],
  step: puzzleSimulation.step as Puzzles['step'],
  isOver: (state) => isOutOfEnergy(state) || hasEscaped(state),
  score: (state) => (hasEscaped(state) ? state.energy : 0),
};

/** The game with one department's puzzle as its only variant. */
export function puzzleIn(department: Department): Puzzles {
  const variants = puzzles.variants.filter(({ name }) => name === levelName(department, 'after-hours'));
  return { ...puzzles, variants: variants as [DescribedVariant<PuzzleRules>] };
}
