// Classic and Overtime, without Career's lunches.
import { CLASSIC_2 } from './classic.ts';
import { createBungeoppang } from './create.ts';
import { CLASSIC, OVERTIME } from './description.ts';
import { NO_WEEK, RELEASED_CLASSIC_1, readFirstForm } from './first-form.ts';
import type { AnyMechanic } from './mechanic.ts';
import { counter } from './mechanics/counter.ts';
import { griddle } from './mechanics/griddle.ts';
import { pace } from './mechanics/pace.ts';
import { critic, intern, manager, visitors } from './mechanics/regulars.ts';
import { rush } from './mechanics/rush.ts';
import { streak } from './mechanics/streak.ts';
import { tearing } from './mechanics/tearing.ts';
import * as upgrades from './mechanics/upgrades.ts';
import { week } from './mechanics/week.ts';
import { OVERTIME_1, OVERTIME_2 } from './overtime.ts';
import { createSimulation, type Simulation } from './simulation.ts';
import type { Bungeoppang } from './state.ts';

export const ARCADE_MECHANICS: readonly AnyMechanic[] = [
  griddle,
  tearing,
  pace,
  counter,
  week,
  rush,
  streak,
  visitors,
  manager,
  intern,
  critic,
  ...Object.values(upgrades),
];

export function createArcade(simulation: Simulation = createSimulation(ARCADE_MECHANICS)): Bungeoppang {
  const game = createBungeoppang(
    [
      { ...CLASSIC, versions: [RELEASED_CLASSIC_1, { ...CLASSIC_2, ...NO_WEEK }] },
      { ...OVERTIME, versions: [OVERTIME_1, OVERTIME_2] },
    ],
    simulation,
  );
  return { ...game, start: (rules, run) => game.start(readFirstForm(rules), run) };
}
