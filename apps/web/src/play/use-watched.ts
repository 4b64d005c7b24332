import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { SessionView } from './game-client.ts';

/** A signal of something in the game's state. Only a change in the selected value redraws anything. */
export function useWatched<State, Event extends string, Value>(
  session: SessionView<State, Event>,
  select: (state: State) => Value,
): ReadonlySignal<Value> {
  return useComputed(() => select(session.watchState()));
}
