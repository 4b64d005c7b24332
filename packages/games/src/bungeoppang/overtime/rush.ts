import type { Emit } from '@out-of-order/engine';
import type { StallEvent, StallState } from '../state.ts';
import type { Week } from './week.ts';

export function rushOf({ week, step }: StallState): 'coming' | 'on' | undefined {
  if (!week) return undefined;
  const since = step - week.rushAt;
  if (since < -week.rules.rush.warnedFor || since >= week.rules.rush.lasts) return undefined;
  return since < 0 ? 'coming' : 'on';
}

/** In a rush, a free place at the counter is taken almost at once. */
export function stepRush(state: StallState, { rules: { rush }, rushAt }: Week, emit: Emit<StallEvent>): void {
  const since = state.step - rushAt;
  if (since === -rush.warnedFor) emit('rush-announced');
  else if (since === 0) emit('rush-began');
  else if (since === rush.lasts) emit('rush-ended');
  if (since >= 0 && since < rush.lasts) state.nextArrivalAt = Math.min(state.nextArrivalAt, state.step + rush.gap);
}
