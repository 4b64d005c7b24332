// Overtime for two, three and four.
import { OVERTIME_1, OVERTIME_2 } from './overtime.ts';
import type { Rules } from './state.ts';
import { rulesForTeams } from './teams.ts';

const START_ROW = 6;
const FOUR_STARTS = '....@.@.@.@.....';

function withFourStarts(rules: Rules): Rules {
  return { ...rules, floorPlan: rules.floorPlan.map((row, index) => (index === START_ROW ? FOUR_STARTS : row)) };
}

/** By version. `npm run balance` checks them. */
// biome-ignore format: a table
export const OVERTIME_TEAMS: readonly (readonly Rules[])[] = [
  rulesForTeams(withFourStarts(OVERTIME_1), [[190, 120], [310, 140], [460, 160]]),
  rulesForTeams(withFourStarts(OVERTIME_2), [[200, 120], [350, 140], [520, 160]]),
];
