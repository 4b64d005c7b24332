// Version 1 was released with no list of mechanics: rules were Overtime's if they had a `week`, and Classic had a
// streak of no length. Programs read that form, and may start a run with figures of their own in it, so this file
// keeps it alive. Nothing else in the project reads it.
import { CLASSIC_1, type ClassicFigures } from './classic.ts';
import { type StreakFigures, streak } from './mechanics/streak.ts';
import { type CustomerKind, OVERTIME_1, type OvertimeFigures } from './overtime.ts';
import { type Habits, NO_HABITS, type StallRules } from './stall.ts';

export interface FirstFormFigures extends StreakFigures {
  readonly week: OvertimeFigures['week'] | undefined;
}

type Rules = StallRules & ClassicFigures & FirstFormFigures;

/** What the released type of the rules asks of every Classic. */
export const NO_WEEK: FirstFormFigures = { streak: { percentPerOrder: 0, longest: 0 }, week: undefined };

export const RELEASED_CLASSIC_1: Rules = { ...CLASSIC_1, ...NO_WEEK };

const { week, manager, intern } = OVERTIME_1;
const plain = (kind: CustomerKind): (typeof HABITS)[CustomerKind] => ({
  ...NO_HABITS,
  firstDay: week.firstDays[kind] ?? 0,
  extraOrder: 0,
});

/** The habits of each kind of customer in version 1. A run goes by its rules, and never reads this. */
export const HABITS: Readonly<Record<CustomerKind, Readonly<Habits & { firstDay: number; extraOrder: number }>>> = {
  colleague: plain('colleague'),
  manager: { ...plain('manager'), ...manager },
  intern: { ...plain('intern'), ...intern },
  critic: { ...plain('critic'), takesOnlyPerfect: true },
};

/** Rules that list no mechanics, or those of version 1, get the mechanics and the newer figures that they imply. */
export function readFirstForm(rules: Rules): Rules {
  if (rules === RELEASED_CLASSIC_1 || rules === OVERTIME_1) return rules;
  const listed = (rules as Partial<Rules>).mechanics?.join();
  if (listed && ![CLASSIC_1, OVERTIME_1].some(({ mechanics }) => mechanics.join() === listed)) return rules;

  const read = { ...CLASSIC_1, ...rules, customers: { ...CLASSIC_1.customers, ...rules.customers } };
  if (rules.week) return { ...OVERTIME_1, ...read, week: { ...week, ...rules.week }, mechanics: OVERTIME_1.mechanics };
  const hasStreak = 'streak' in rules && rules.streak.longest > 0;
  return { ...read, mechanics: hasStreak ? [...CLASSIC_1.mechanics, streak.name] : CLASSIC_1.mechanics };
}
