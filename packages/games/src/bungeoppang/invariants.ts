import { isWaiting } from './counter.ts';
import { isOnTheHeat } from './griddle.ts';
import type { StallState } from './state.ts';

export function brokenInvariants({ moulds, customers, rules }: StallState): string[] {
  const { doneAt, burntAt } = rules.windows;
  const waiting = customers.filter(isWaiting);
  const invariants: Record<string, boolean> = {
    'what is on the heat has not burnt': moulds.filter(isOnTheHeat).every(({ cookingTime }) => cookingTime < burntAt),
    'what is cooking has a filling': moulds.every(({ state, filling }) => state !== 'cooking' || filling !== undefined),
    'what is ready is done on both sides': moulds.every(
      (mould) => mould.state !== 'ready' || (mould.flipped && mould.cookingTime >= doneAt),
    ),
    'whoever waits wants something': waiting.every(({ quantity, ordered }) => quantity >= 1 && quantity <= ordered),
    'whoever waits has patience': waiting.every(({ patience }) => patience > 0),
  };
  return Object.keys(invariants).filter((name) => !invariants[name]);
}
