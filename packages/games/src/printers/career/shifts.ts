// What the three shifts of a department are made from.
import {
  type Department,
  levelName,
  levelsWithRules,
  type NamedMechanic,
  STEPS_PER_SECOND,
  seconds,
} from '@out-of-order/engine';
import { CLASSIC_2, type ClassicFigures } from '../classic.ts';
import { createPrinters } from '../create.ts';
import { printersDescription } from '../description.ts';
import { type AnyMechanic, defineRules, type Mechanic } from '../mechanic.ts';
import type { ShiftFigures } from '../mechanics/shift.ts';
import type { WavePlan } from '../mechanics/waves.ts';
import type { OfficeRules } from '../office.ts';
import type { PrintersGame, Rules } from '../state.ts';
import { rulesForTeams } from '../teams.ts';
import { SHIFT_HOURS, type ShiftHour } from './stars.ts';
import { TEAM_FIGURES } from './team-figures.ts';

/** One version of a shift. */
export interface Shift {
  readonly rules: Rules;
  readonly mechanics: readonly AnyMechanic[];
  /** The ideas that it can be played without. Its balance asks that each is worth using. */
  readonly optional: readonly string[];
}

/** A department's shifts, as a game of their own, so that a page can load them without the others. */
export interface Shifts {
  readonly game: PrintersGame;
  readonly mechanics: readonly AnyMechanic[];
  /** The optional ideas of each shift's newest version, by the shift's name. */
  readonly optional: Readonly<Record<string, readonly string[]>>;
}

const { bodyRadius, reach, player, interns, breakdowns, queue } = CLASSIC_2;

/** The figures that a shift has unless it gives its own. They are released, so they never change. */
export const USUAL: Pick<OfficeRules, 'seats' | 'bodyRadius' | 'reach' | 'player'> & ClassicFigures = {
  seats: 1,
  bodyRadius,
  reach,
  player: { ...player, slowedFor: seconds(2) },
  interns,
  breakdowns: { ...breakdowns, firstAt: seconds(1), shortestGap: seconds(3.5), extraGap: 0, jitterPercent: 15 },
  queue,
};

/** A shift's clock. One printer prints a page a second. */
export function lasting(count: number): ShiftFigures['shift'] {
  return { lasts: seconds(count), stepsPerPage: seconds(1), countedFor: seconds(10) };
}

/** A queue that holds this many pages. */
export function trayOf(pages: number): ClassicFigures['queue'] {
  return { ...USUAL.queue, capacity: pages * STEPS_PER_SECOND };
}

/** A wave that strikes each of `printers` once, in an order that the seed picks. Its times are in seconds. */
export function waveOn(printers: readonly number[], { calm = 8, rush = 4, lull = 3 } = {}): WavePlan {
  return {
    calmFor: seconds(calm),
    rushFor: seconds(rush),
    breakdowns: printers.length,
    printers,
    lullFor: seconds(lull),
  };
}

type Drawn = Omit<OfficeRules, 'mechanics' | 'stepCap'> & ClassicFigures & ShiftFigures;

/** It does not compile unless it has the figures of each of its mechanics. */
export function defineShift<Figures extends Drawn>(
  mechanics: readonly (Pick<Mechanic<NoInfer<Figures>>, 'floorProblems'> & AnyMechanic)[],
  figures: Figures,
  optional: readonly NamedMechanic[] = [],
): Shift {
  return {
    mechanics,
    optional: optional.map(({ name }) => name),
    rules: defineRules(mechanics, { ...figures, stepCap: figures.shift.lasts + 1 }),
  };
}

/** Each hour has its versions, the first one first. */
export function defineShifts(department: Department, day: Readonly<Record<ShiftHour, readonly Shift[]>>): Shifts {
  const mechanics = [...new Set(SHIFT_HOURS.flatMap((hour) => day[hour].flatMap((each) => each.mechanics)))];
  const versions = SHIFT_HOURS.map((hour) => [levelName(department, hour), day[hour].map(({ rules }) => rules)]);
  const [first, ...others] = levelsWithRules<Rules>(printersDescription, Object.fromEntries(versions)).map((shift) => {
    const figures = TEAM_FIGURES[department][shift.level?.hour as ShiftHour];
    return { ...shift, teamVersions: shift.versions.map((rules) => rulesForTeams(rules, figures)) };
  });
  if (!first) throw new RangeError(`No shift of ${department} is described.`);
  const optional = SHIFT_HOURS.map((hour) => [levelName(department, hour), day[hour].at(-1)?.optional ?? []]);
  return { game: createPrinters([first, ...others], mechanics), mechanics, optional: Object.fromEntries(optional) };
}
