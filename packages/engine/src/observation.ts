// What a program is shown of a run: all that a person can see, and nothing more.
import type { Run } from './run.ts';

/** What every game's observation has. */
export interface AllowedInputs {
  /** Those that may be played now, apart from giving up. Empty once the run is over. */
  readonly inputs: readonly number[];
}

/** The fields that one mechanic adds to an observation. */
export type Sight<State, Observation> = (state: State) => Partial<Observation>;

/** For a mechanic that keeps nothing of its own, or only what is in the fields that every run has. */
export const ADDS_NOTHING = (): Record<never, never> => ({});

/** Adds what each listed mechanic shows. Throws for one that has not said, so that none is left out by accident. */
export function addSights<State, Observation extends object>(
  observation: Observation,
  sights: ReadonlyMap<string, Sight<State, Observation>>,
  state: State & { readonly rules: { readonly mechanics: readonly string[] } },
): Observation {
  for (const name of state.rules.mechanics) {
    const sight = sights.get(name);
    if (!sight) throw new RangeError(`The mechanic "${name}" does not say what a bot can see of it.`);
    Object.assign(observation, sight(state));
  }
  return observation;
}

/** What a game supplies so that a program can play it. */
export interface Observable<State = unknown> {
  /** Every input that it ever allows one seat, in rising order. Asking about all 255 would cost more than a step. */
  readonly inputs: readonly number[];
  /** All that a person can see of a state, and nothing more, as plain JSON that shares nothing with the state. */
  observe(state: State): object;
  /** Why an input that is not allowed is not, as a clause for a bot's author. */
  whyRefused(state: State, input: number): string;
}

export function allowedInputs({ inputs }: Observable, run: Run): number[] {
  return run.isOver ? [] : inputs.filter((input) => run.allows(input));
}

export function observeRun(game: Observable, run: Run): AllowedInputs {
  return Object.assign({ inputs: allowedInputs(game, run) }, game.observe(run.state));
}

/** So many inputs, counting up from `first`. */
export function inputsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, place) => first + place);
}
