import { type DescribedModule, formatSteps } from '@out-of-order/engine';
import { checkBalance, STUDIES, TRIALS } from './balance.ts';
import { createExpert } from './bots/expert.ts';
import { createNovice } from './bots/novice.ts';
import { createShiftExpert } from './bots/shift-expert.ts';
import { createShiftNovice } from './bots/shift-novice.ts';
import { MEDALS } from './description.ts';
import { MECHANICS, printers, SHIFTS } from './game.ts';
import { NONE } from './inputs.ts';
import { shift } from './mechanics/shift.ts';
import { INPUTS, observe, whyRefused } from './observe.ts';
import { createSimulation } from './simulation.ts';
import type { PrintersState } from './state.ts';
import { camping, keptBusy, withoutIdea } from './studies/shifts.ts';

const OPTIONAL_IDEAS = SHIFTS.flatMap(({ optional }) => Object.entries(optional));

/** The arcade's bots know only plain floor, and their inputs are released. */
const isShift = ({ rules }: PrintersState): boolean => rules.mechanics.includes(shift.name);

export const printersModule: DescribedModule<PrintersState> = {
  game: printers,
  title: 'Printer Panic',
  bots: {
    idle: () => () => NONE,
    novice: (state, seat = 0) =>
      isShift(state) ? createShiftNovice(state, { mechanics: MECHANICS, seat }) : createNovice(state, { seat }),
    expert: (state, seat = 0) =>
      isShift(state) ? createShiftExpert(state, { mechanics: MECHANICS, seat }) : createExpert(state, { seat }),
  },
  jobEvent: 'printer-fixed',
  inputs: INPUTS,
  observe,
  whyRefused,
  medals: MEDALS,
  brokenInvariants: createSimulation(MECHANICS).brokenInvariants,
  checkBalance,
  trials: {
    overtime: TRIALS,
    ...Object.fromEntries(OPTIONAL_IDEAS.map(([name, ideas]) => [name, ideas.map(withoutIdea)])),
  },
  studies: {
    classic: STUDIES,
    overtime: STUDIES,
    ...Object.fromEntries(OPTIONAL_IDEAS.map(([name]) => [name, [keptBusy, camping]])),
  },
  formatScore: formatSteps,
};
