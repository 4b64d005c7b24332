// Classic and Overtime, without Career's levels.
import { CLASSIC_1, CLASSIC_2 } from './classic.ts';
import { createPrinters } from './create.ts';
import { CLASSIC, OVERTIME } from './description.ts';
import { firstForm, RELEASED_OVERTIME_1, readFirstForm } from './first-form.ts';
import type { AnyMechanic } from './mechanic.ts';
import { breakdowns } from './mechanics/breakdowns.ts';
import { coffee } from './mechanics/coffee.ts';
import { colleagues } from './mechanics/colleagues.ts';
import { dash } from './mechanics/dash.ts';
import { deadline } from './mechanics/deadline.ts';
import { droppedWrenches } from './mechanics/dropped-wrenches.ts';
import { fireDrill } from './mechanics/fire-drill.ts';
import { happenings } from './mechanics/happenings.ts';
import { interns } from './mechanics/interns.ts';
import { mailCart } from './mechanics/mail-cart.ts';
import { manager } from './mechanics/manager.ts';
import { mopping } from './mechanics/mopping.ts';
import { queue } from './mechanics/queue.ts';
import { repairs } from './mechanics/repairs.ts';
import { reportWriter } from './mechanics/report-writer.ts';
import { waves } from './mechanics/waves.ts';
import { OVERTIME_2 } from './overtime.ts';
import { OVERTIME_STEP } from './overtime-step.ts';
import { OVERTIME_TEAMS } from './overtime-teams.ts';
import type { PrintersGame, Rules } from './state.ts';

export const ARCADE_MECHANICS: readonly AnyMechanic[] = [
  breakdowns,
  coffee,
  colleagues,
  dash,
  deadline,
  droppedWrenches,
  fireDrill,
  firstForm,
  happenings,
  interns,
  mailCart,
  manager,
  mopping,
  queue,
  repairs,
  reportWriter,
  waves,
];

/** The game with Classic and Overtime, and any mechanics that levels add to theirs. */
export function createArcade(mechanics: readonly AnyMechanic[] = ARCADE_MECHANICS): PrintersGame {
  const game = createPrinters(
    [
      { ...CLASSIC, versions: [CLASSIC_1, CLASSIC_2] },
      { ...OVERTIME, versions: [RELEASED_OVERTIME_1, OVERTIME_2], teamVersions: OVERTIME_TEAMS },
    ],
    mechanics,
    OVERTIME_STEP,
  );
  return { ...game, start: (rules, run) => game.start(readFirstForm(rules) as Rules, run) };
}
