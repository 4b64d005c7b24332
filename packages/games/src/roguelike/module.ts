import type { Bot, DescribedModule, Skill } from '@out-of-order/engine';
import { type RoguelikeState, simulation } from './arcade.ts';
import { checkBalance, TRIALS } from './balance.ts';
import { createExpert } from './bots/expert.ts';
import { createIdle, createNovice } from './bots/novice.ts';
import { MEDALS } from './description.ts';
import { roguelike } from './game.ts';
import { INPUTS, observe, whyRefused } from './observe.ts';
import { PUZZLE_BOTS } from './puzzles/bots.ts';
import { puzzleSimulation } from './puzzles/game.ts';
import { isPuzzleState } from './puzzles/state.ts';
import { formatScore } from './score.ts';
import { DEFAULT_SIZE, printSize } from './sizes.ts';
import { depth } from './studies/depth.ts';
import { hiddenCosts } from './studies/hidden-costs.ts';
import { luck } from './studies/luck.ts';
import { perksAlone } from './studies/perks.ts';
import { vendingTraps } from './studies/vending-traps.ts';

const ARCADE_BOTS = { idle: createIdle, novice: createNovice, expert: createExpert };

function botOf(skill: Skill): (state: RoguelikeState) => Bot {
  return (state) => (isPuzzleState(state) ? PUZZLE_BOTS[skill](state) : ARCADE_BOTS[skill](state));
}

export const roguelikeModule: DescribedModule<RoguelikeState> = {
  game: roguelike,
  title: 'After Hours',
  extremeVariants: ['classic-6x6', 'classic-6x24', 'classic-24x6', 'classic-24x24'],
  bots: { idle: botOf('idle'), novice: botOf('novice'), expert: botOf('expert') },
  inputs: INPUTS,
  observe,
  whyRefused,
  medals: MEDALS,
  brokenInvariants: (state) => (isPuzzleState(state) ? puzzleSimulation : simulation).brokenInvariants(state),
  checkBalance,
  trials: { overtime: TRIALS },
  studies: {
    [printSize(DEFAULT_SIZE)]: [luck, depth, hiddenCosts],
    overtime: [luck, depth, hiddenCosts, perksAlone, vendingTraps],
  },
  formatScore,
};
