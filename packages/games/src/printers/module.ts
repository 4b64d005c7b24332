import { type DescribedModule, formatSteps } from '@out-of-order/engine';
import { checkBalance, STUDIES, TRIALS } from './balance.ts';
import { createExpert } from './bots/expert.ts';
import { createNovice } from './bots/novice.ts';
import { MEDALS } from './description.ts';
import { MECHANICS, type PrintersState, printers } from './game.ts';
import { NONE } from './inputs.ts';
import { createSimulation } from './simulation.ts';

export const printersModule: DescribedModule<PrintersState> = {
  game: printers,
  title: 'Printer Panic',
  bots: { idle: () => () => NONE, novice: createNovice, expert: createExpert },
  medals: MEDALS,
  brokenInvariants: createSimulation(MECHANICS).brokenInvariants,
  checkBalance,
  trials: { overtime: TRIALS },
  studies: { classic: STUDIES, overtime: STUDIES },
  formatScore: formatSteps,
};
