import { type DescribedGame, type EventName, findRules } from '@out-of-order/engine';
import { CLASSIC_2, type ClassicEvents, type ClassicFigures, type TimingFigures } from './classic.ts';
import { bungeoppangDescription, CLASSIC, OVERTIME } from './description.ts';
import { type FirstFormFigures, NO_WEEK, RELEASED_CLASSIC_1, readFirstForm } from './first-form.ts';
import type { AnyMechanic } from './mechanic.ts';
import { counter } from './mechanics/counter.ts';
import { griddle } from './mechanics/griddle.ts';
import { type PacePiece, pace } from './mechanics/pace.ts';
import { critic, intern, manager, type VisitorPiece, visitors } from './mechanics/regulars.ts';
import { type RushWeek, rush } from './mechanics/rush.ts';
import { type StreakPiece, streak } from './mechanics/streak.ts';
import { tearing } from './mechanics/tearing.ts';
import * as upgrades from './mechanics/upgrades.ts';
import { type Week, week } from './mechanics/week.ts';
import {
  type CustomerKind,
  OVERTIME_1,
  OVERTIME_2,
  type OvertimeEvents,
  type OvertimeFigures,
  type UpgradeName,
} from './overtime.ts';
import { createSimulation, type Simulation } from './simulation.ts';
import { type Customer as AnyCustomer, type ClockEvents, NO_CLICK, type Stall, type StallRules } from './stall.ts';

/** A run has the figures of the mechanics that it lists, so Overtime's and version 2's may be missing. */
export type Rules = StallRules &
  ClassicFigures &
  Partial<TimingFigures> &
  Partial<Omit<OvertimeFigures, keyof FirstFormFigures>> &
  FirstFormFigures;
export type Customer = AnyCustomer<CustomerKind>;

export interface StallState extends Stall, PacePiece, StreakPiece, VisitorPiece {
  rules: Rules;
  customers: readonly Customer[];
  readonly week: (Week<UpgradeName> & RushWeek & { readonly rules: OvertimeFigures['week'] }) | undefined;
}

export type StallEvents = ClockEvents & ClassicEvents & OvertimeEvents;
export type StallEvent = EventName<StallEvents>;

/** Every mechanic that a version may list. */
export const MECHANICS: readonly AnyMechanic[] = [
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

export const simulation: Simulation = createSimulation(MECHANICS);

type Bungeoppang = DescribedGame<StallState, Rules, StallEvent>;

export const bungeoppang: Bungeoppang = {
  id: bungeoppangDescription.id,
  pace: bungeoppangDescription.pace,
  variants: [
    { ...CLASSIC, versions: [RELEASED_CLASSIC_1, { ...CLASSIC_2, ...NO_WEEK }] },
    { ...OVERTIME, versions: [OVERTIME_1, OVERTIME_2] },
  ],
  levels: (bungeoppangDescription.levels ?? []).map((level) => ({
    ...level,
    versions: [{ ...CLASSIC_2, ...NO_WEEK }],
  })),
  hashedEvents: [
    'batter-poured',
    'filling-added',
    'bread-flipped',
    'bread-bagged',
    'bread-burnt',
    'mould-scraped',
    'bread-binned',
    'customer-arrived',
    'bread-handed',
    'order-completed',
    'customer-lost',
    'target-reached',
    'streak-broke',
    'rush-began',
    'upgrade-bought',
    'day-began',
    'bread-torn',
  ],

  start: (rules, { seed }) => simulation.start(readFirstForm(rules), seed) as StallState,
  allows: simulation.allows,
  staysAllowed: (input) => input === NO_CLICK,
  step: simulation.step as Bungeoppang['step'],
  isOver: simulation.isOver,
  score: ({ score }) => score,
};

/** Throws if there is no such version. */
export function rulesOf(variant: string, version: number): Rules {
  const found = findRules(bungeoppang, { variant, rules: version });
  if (!found.valid) throw new RangeError(found.reason);
  return found.rules;
}
