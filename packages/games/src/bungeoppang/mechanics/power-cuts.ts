// The griddle's two rows share one supply, which swaps between them. In the cold row nothing cooks, and nothing burns.
import type { Mechanic } from '../mechanic.ts';
import type { Mould, Stall } from '../stall.ts';

export interface PowerCutFigures {
  readonly powerCuts: { readonly swapsEvery: number; readonly warnedFor: number };
}

export interface PowerCutEvents {
  'power-flickered': [row: number];
  /** The row that has it now. */
  'power-swapped': [row: number];
}

type State = Stall<PowerCutFigures>;

export const powerCuts: Mechanic<PowerCutFigures, unknown, PowerCutEvents> = {
  name: 'power-cuts',
  needs: ['griddle'],
  dawn: supply,

  step(state, emit) {
    const { swapsEvery, warnedFor } = state.rules.powerCuts;
    const left = stepsUntilSwap(state);
    if (left === warnedFor) emit('power-flickered', liveRow(state));
    if (left !== swapsEvery) return;
    supply(state);
    emit('power-swapped', liveRow(state));
  },

  invariants: ({ moulds }) => ({
    'half the moulds are cold': 2 * moulds.filter(({ isCold }) => isCold).length === moulds.length,
  }),
  advice: { worthOf: ({ moulds }, mould) => -Number(moulds[mould]?.isCold) },
};

/** The back row is 0. */
export function liveRow({ rules, step }: State): number {
  return Math.floor(step / rules.powerCuts.swapsEvery) % 2;
}

export function stepsUntilSwap({ rules, step }: State): number {
  return rules.powerCuts.swapsEvery - (step % rules.powerCuts.swapsEvery);
}

function supply(state: State): void {
  const { moulds } = state;
  for (let index = 0; index < moulds.length; index++)
    (moulds[index] as Mould).isCold = Math.floor((2 * index) / moulds.length) !== liveRow(state);
}
