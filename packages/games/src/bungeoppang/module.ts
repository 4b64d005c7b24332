import type { DescribedModule } from '@out-of-order/engine';
import { checkBalance, TRIALS } from './balance.ts';
import { blindStudy } from './blind-study.ts';
import { createExpert } from './bots/expert.ts';
import { createNovice } from './bots/novice.ts';
import { MEDALS } from './description.ts';
import { bungeoppang, type StallState, simulation } from './game.ts';
import { NO_CLICK } from './stall.ts';

export const bungeoppangModule: DescribedModule<StallState> = {
  game: bungeoppang,
  title: 'Bungeoppang Break',
  bots: { idle: () => () => NO_CLICK, novice: createNovice, expert: createExpert },
  medals: MEDALS,
  brokenInvariants: simulation.brokenInvariants,
  checkBalance,
  studies: { classic: [blindStudy], overtime: [blindStudy] },
  trials: { overtime: TRIALS },
  formatScore: bungeoppang.variants[0].formatScore,
};
