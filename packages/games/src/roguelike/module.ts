import type { DescribedModule } from '@out-of-order/engine';
import { checkBalance, TRIALS } from './balance.ts';
import { createExpert } from './bots/expert.ts';
import { createIdle, createNovice } from './bots/novice.ts';
import { MEDALS } from './description.ts';
import { type RoguelikeState, roguelike, simulation } from './game.ts';
import { formatScore } from './score.ts';
import { DEFAULT_SIZE, printSize } from './sizes.ts';
import { depth } from './studies/depth.ts';
import { hiddenCosts } from './studies/hidden-costs.ts';
import { luck } from './studies/luck.ts';
import { perksAlone } from './studies/perks.ts';
import { vendingTraps } from './studies/vending-traps.ts';

export const roguelikeModule: DescribedModule<RoguelikeState> = {
  game: roguelike,
  title: 'After Hours',
  extremeVariants: ['classic-6x6', 'classic-6x24', 'classic-24x6', 'classic-24x24'],
  bots: { idle: createIdle, novice: createNovice, expert: createExpert },
  medals: MEDALS,
  brokenInvariants: simulation.brokenInvariants,
  checkBalance,
  trials: { overtime: TRIALS },
  studies: {
    [printSize(DEFAULT_SIZE)]: [luck, depth, hiddenCosts],
    overtime: [luck, depth, hiddenCosts, perksAlone, vendingTraps],
  },
  formatScore,
};
