// The griddle's two rows share one supply. In a cold row nothing cooks, and nothing burns. A press on bread that waits
// in the other row moves the power there. A row that keeps it too long blows its fuse, and then neither cooks.
import type { Mechanic } from '../mechanic.ts';
import type { Mould, Stall } from '../stall.ts';
import { type GriddleFigures, timingOf } from './griddle.ts';

export interface PowerCutFigures extends GriddleFigures {
  readonly powerCuts: { readonly fuseLasts: number; readonly warnedFor: number };
}

export interface PowerPiece {
  /** The row that has it, or had it last, and the steps until that row's fuse blows. The back row is 0. */
  readonly power: { row: number; lastsFor: number };
}

export interface PowerCutEvents {
  'power-flickered': [row: number];
  'fuse-blew': [row: number];
  /** The row that has it now. */
  'power-swapped': [row: number];
}

type State = Stall<PowerCutFigures> & PowerPiece;

/** It is listed after tearing, which then finds the pressed bread still cold. */
export const powerCuts: Mechanic<PowerCutFigures, PowerPiece, PowerCutEvents> = {
  name: 'power-cuts',
  needs: ['griddle'],
  piece: () => ({ power: { row: 0, lastsFor: 0 } }),
  dawn: (state) => supply(state, 0, state.rules.powerCuts.fuseLasts),

  hurried(state, mould, emit) {
    const row = rowOf(state, state.moulds.indexOf(mould));
    if (row === state.power.row) return;
    supply(state, row, state.rules.powerCuts.fuseLasts);
    emit('power-swapped', row);
  },

  step(state, emit) {
    const { power } = state;
    if (power.lastsFor === 0) return;
    if (--power.lastsFor === state.rules.powerCuts.warnedFor) emit('power-flickered', power.row);
    if (power.lastsFor > 0) return;
    supply(state, power.row, 0);
    emit('fuse-blew', power.row);
  },

  invariants: ({ moulds, power }) => ({
    'half the moulds are hot, until the fuse blows':
      2 * moulds.filter(({ isCold }) => !isCold).length === (power.lastsFor > 0 ? moulds.length : 0),
  }),

  advice: {
    worthOf: (state, mould) => -Number((rowOf(state, mould) === state.power.row) === isFuseFailing(state)),
    urges(state, isPlainOnly) {
      const all = state.moulds.map((_, index) => index);
      const waiting = all.find((index) => movesPower(state, index));
      if (state.power.lastsFor === 0) return waiting ?? all.find((index) => rowOf(state, index) !== state.power.row);
      const isCooking = state.moulds.some(({ isCold, filling }) => !isCold && filling);
      return isPlainOnly || isCooking ? undefined : waiting;
    },
  },
};

/** Whether a press on this mould would bring the power to its row. */
export function movesPower(state: State, index: number): boolean {
  const mould = state.moulds[index];
  return (
    mould?.state === 'cooking' && timingOf(state.rules, mould) === 'early' && rowOf(state, index) !== state.power.row
  );
}

/** Whether it has blown, or is about to. */
export function isFuseFailing({ power, rules }: State): boolean {
  return power.lastsFor <= rules.powerCuts.warnedFor;
}

function rowOf({ moulds }: State, mould: number): number {
  return Math.floor((2 * mould) / moulds.length);
}

function supply(state: State, row: number, lastsFor: number): void {
  const { moulds, power } = state;
  power.row = row;
  power.lastsFor = lastsFor;
  for (let index = 0; index < moulds.length; index++)
    (moulds[index] as Mould).isCold = lastsFor === 0 || rowOf(state, index) !== row;
}
