// A run, cut down to what its faults are read from.
import { DIRECTIONS, itemOf, type Point, type PrintersEvent, type PrintersState } from '@out-of-order/games/printers';
import type { PlayedStep } from '../../../play/diagnosis.ts';

/** One step, as the first player lived it. */
export interface Moment extends Readonly<Point> {
  readonly step: number;
  readonly events: readonly PrintersEvent[];
  /** The printers that are broken, by their place in the state's list. One without power can wait, and is left out. */
  readonly broken: readonly number[];
  /** Whether any printer is broken, or about to be. */
  readonly isBusy: boolean;
  readonly hasWrench: boolean;
  /** Whether they held something that no fault needed. */
  readonly hasWrongItem: boolean;
  /** Whether a direction was held. */
  readonly isSteering: boolean;
  readonly hasMoved: boolean;
  readonly isSlowed: boolean;
  readonly isHeld: boolean;
  readonly canDash: boolean;
}

export interface Story {
  readonly moments: readonly Moment[];
  /** Only for what never changes: the rules, and where things stand. */
  readonly office: Pick<PrintersState, 'rules' | 'printers' | 'cabinets'>;
}

/** Steps that follow one another. It is never empty. */
export type Stretch = readonly [Moment, ...Moment[]];

export function storyOf(steps: Iterable<PlayedStep<PrintersState, PrintersEvent>>): Story | undefined {
  const moments: Moment[] = [];
  let office: PrintersState | undefined;
  for (const { step, input = 0, state, events } of steps) {
    const { x, z, hasWrench, slowedFor, heldFor, dashReadyIn } = state.player;
    const item = itemOf(state.player);
    const last = moments.at(-1);
    office = state;
    moments.push({
      step,
      x,
      z,
      events: events.map(({ event }) => event),
      broken: state.printers.flatMap(({ status, isPowered }, index) =>
        status === 'broken' && isPowered ? [index] : [],
      ),
      isBusy: state.tally.broken + state.tally.sputtering > 0,
      hasWrench,
      hasWrongItem:
        item !== undefined && !state.printers.some(({ status, needs }) => status !== 'working' && needs === item),
      isSteering: (input & DIRECTIONS) !== 0,
      hasMoved: last !== undefined && (x !== last.x || z !== last.z),
      isSlowed: slowedFor > 0,
      isHeld: heldFor > 0,
      canDash: state.rules.mechanics.includes('dash') && dashReadyIn === 0,
    });
  }
  return office && { moments, office };
}

/** Every unbroken stretch of steps that pass a test. */
export function stretchesOf(moments: readonly Moment[], test: (moment: Moment) => boolean): Stretch[] {
  const stretches: [Moment, ...Moment[]][] = [];
  for (const moment of moments.filter(test)) {
    const open = stretches.at(-1);
    if (open?.at(-1)?.step === moment.step - 1) open.push(moment);
    else stretches.push([moment]);
  }
  return stretches;
}
