import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { SessionView } from './game-client.ts';
import type { FeatureCard } from './mechanic-view.ts';

/** A signal of something in the game's state. Only a change in the selected value redraws anything. */
export function useWatched<State, Event extends string, Value>(
  session: SessionView<State, Event>,
  select: (state: State) => Value,
): ReadonlySignal<Value> {
  return useComputed(() => select(session.watchState()));
}

/** Gives a function that finds a mechanic's card. Unlike `watchState`, it does not redraw a component every frame. */
export function useCards<State, Event extends string>(
  session: SessionView<State, Event>,
  views: { cardOf(state: State, mechanic: string): FeatureCard },
): (mechanic: string) => FeatureCard {
  const state = useWatched(session, (current) => current).value;
  return (mechanic) => views.cardOf(state, mechanic);
}
