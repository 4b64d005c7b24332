import { type Bot, formatSteps, type GameModule, type Skill } from '@out-of-order/engine';
import { checkBalance } from './balance.ts';
import { createExpert } from './bots/expert.ts';
import { createNovice } from './bots/novice.ts';
import { printers } from './game.ts';
import { NONE } from './inputs.ts';
import { brokenInvariants } from './invariants.ts';
import type { PrintersState } from './state.ts';

const BOTS: Record<Skill, (state: PrintersState) => Bot> = {
  idle: () => () => NONE,
  novice: createNovice,
  expert: createExpert,
};

export const printersModule: GameModule<PrintersState> = {
  game: printers,
  createBot: (skill, state) => BOTS[skill](state),
  brokenInvariants,
  checkBalance,
  formatScore: formatSteps,
};
