import type { DescribedModule } from '@out-of-order/engine';
import { checkBalance, TRIALS } from './balance.ts';
import { blindStudy } from './blind-study.ts';
import { createExpert } from './bots/expert.ts';
import { createNovice } from './bots/novice.ts';
import { MEDALS } from './description.ts';
import { bungeoppang, simulation } from './game.ts';
import { LUNCH_STUDIES, LUNCH_TRIALS } from './lunch-studies.ts';
import { LUNCH_MECHANICS } from './lunches.ts';
import { INPUTS, observe, whyRefused } from './observe.ts';
import { NO_CLICK } from './stall.ts';
import type { StallState } from './state.ts';

export const bungeoppangModule: DescribedModule<StallState> = {
  game: bungeoppang,
  title: 'Bungeoppang Break',
  bots: {
    idle: () => () => NO_CLICK,
    novice: (state) => createNovice(state, { mechanics: LUNCH_MECHANICS }),
    expert: (state) => createExpert(state, undefined, { mechanics: LUNCH_MECHANICS }),
  },
  inputs: INPUTS,
  observe,
  whyRefused,
  medals: MEDALS,
  brokenInvariants: simulation.brokenInvariants,
  checkBalance,
  studies: { classic: [blindStudy], overtime: [blindStudy], ...LUNCH_STUDIES },
  trials: { overtime: TRIALS, ...LUNCH_TRIALS },
  formatScore: bungeoppang.variants[0].formatScore,
};
