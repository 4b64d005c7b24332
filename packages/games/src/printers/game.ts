import type { DescribedGame, DescribedVariant, EventName } from '@out-of-order/engine';
import { CLASSIC_1, CLASSIC_2, type ClassicEvents, type ClassicFigures, type ClassicPieces } from './classic.ts';
import { CLASSIC, OVERTIME, printersDescription } from './description.ts';
import { firstForm, type Overtime, type OvertimeRules, RELEASED_OVERTIME_1, readFirstForm } from './first-form.ts';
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
import { type WaveEvents, type WaveFigures, type WavePiece, waves } from './mechanics/waves.ts';
import type { Office, OfficeRules } from './office.ts';
import { OVERTIME_2, type OvertimeEvents, type OvertimeFigures, type OvertimePieces } from './overtime.ts';
import { createSimulation } from './simulation.ts';
import { floorProblems } from './validator.ts';

/** A run has the figures and pieces of the mechanics that it lists, so those of Overtime and of waves may be missing. */
export type Rules = OfficeRules &
  ClassicFigures &
  Partial<OvertimeFigures & WaveFigures> & { readonly overtime?: OvertimeRules | undefined };
export type PrintersState = Office<Rules> &
  ClassicPieces &
  Partial<OvertimePieces & WavePiece> & { readonly overtime?: Overtime | undefined };
export type PrintersEvents = ClassicEvents & OvertimeEvents & WaveEvents;
export type PrintersEvent = EventName<PrintersEvents>;
export type PrintersGame = DescribedGame<PrintersState, Rules, PrintersEvent>;

/** Every mechanic that a version may list. */
export const MECHANICS: readonly AnyMechanic[] = [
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

/** Throws if the floor of any version cannot be played. */
export function createPrinters(variants: PrintersGame['variants'], mechanics: readonly AnyMechanic[]): PrintersGame {
  for (const variant of variants) checkFloors(variant, mechanics);
  const { start, allows, step } = createSimulation(mechanics);
  return {
    id: printersDescription.id,
    pace: printersDescription.pace,
    variants,
    hashedEvents: [
      'printer-sputtered',
      'printer-broke',
      'printer-fixed',
      'wrench-taken',
      'intern-announced',
      'intern-arrived',
      'intern-collided',
      'queue-overflowed',
      'dashed',
      'coffee-taken',
      'colleague-announced',
      'colleague-left',
      'meeting-called',
      'cart-hit',
      'wrench-recovered',
      'printer-jammed',
      'intern-flattened',
      'happening-began',
      'wave-began',
    ],
    start: (rules, run) => start(readFirstForm(rules), run) as PrintersState,
    allows,
    staysAllowed: () => true,
    step: step as PrintersGame['step'],
    isOver: (state) => state.hasEnded,
    score: (state) => state.step,
  };
}

function checkFloors({ name, versions }: DescribedVariant<Rules>, mechanics: readonly AnyMechanic[]): void {
  versions.forEach((rules, index) => {
    const problems = floorProblems(rules, mechanics);
    if (problems.length > 0)
      throw new RangeError(`Version ${index + 1} of ${name} cannot be played. ${problems.join(' ')}`);
  });
}

export const printers: PrintersGame = createPrinters(
  [
    { ...CLASSIC, versions: [CLASSIC_1, CLASSIC_2] },
    { ...OVERTIME, versions: [RELEASED_OVERTIME_1, OVERTIME_2] },
  ],
  MECHANICS,
);
