// V8 cannot inline a call that has met many functions, as the step function's loop over the mechanics has. Overtime lists
// the most of them, so here its calls are written out. Any other list takes the loop.
import type { ClassicPieces } from './classic.ts';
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
import { type WavePiece, waves } from './mechanics/waves.ts';
import type { Office } from './office.ts';
import type { OVERTIME_2, OvertimePieces } from './overtime.ts';
import type { WrittenOutStep } from './simulation.ts';

type State = Office<typeof OVERTIME_2> & ClassicPieces & OvertimePieces & WavePiece;

const MECHANICS: readonly AnyMechanic[] = [
  coffee,
  droppedWrenches,
  happenings,
  deadline,
  mopping,
  fireDrill,
  dash,
  colleagues,
  manager,
  mailCart,
  reportWriter,
  interns,
  waves,
  breakdowns,
  repairs,
  queue,
];

function isAwake({ asleep }: Office, place: number): boolean {
  return (asleep & (1 << place)) === 0;
}

/** Of version 2. The dash and the colleagues have no `step`. */
export const OVERTIME_STEP: WrittenOutStep = {
  mechanics: MECHANICS,
  step(state: State, emit) {
    if (isAwake(state, 0)) coffee.step?.(state, emit);
    if (isAwake(state, 1)) droppedWrenches.step?.(state, emit);
    if (isAwake(state, 2)) happenings.step?.(state, emit);
    if (isAwake(state, 3)) deadline.step?.(state, emit);
    if (isAwake(state, 4)) mopping.step?.(state, emit);
    if (isAwake(state, 5)) fireDrill.step?.(state, emit);
    if (isAwake(state, 8)) manager.step?.(state, emit);
    if (isAwake(state, 9)) mailCart.step?.(state, emit);
    if (isAwake(state, 10)) reportWriter.step?.(state, emit);
    if (isAwake(state, 11)) interns.step?.(state, emit);
    if (isAwake(state, 12)) waves.step?.(state, emit);
    if (isAwake(state, 13)) breakdowns.step?.(state, emit);
    if (isAwake(state, 14)) repairs.step?.(state, emit);
    if (isAwake(state, 15)) queue.step?.(state, emit);
  },
};
