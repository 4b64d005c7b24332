// What a program is shown of a run: all that a person can see, and nothing more.
import { GIVE_UP } from './input-log.ts';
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

export function allowedInputs(run: Run): number[] {
  const inputs: number[] = [];
  if (!run.isOver) for (let input = 0; input < GIVE_UP; input++) if (run.allows(input)) inputs.push(input);
  return inputs;
}

export function observeRun<State>(module: { observe(state: State): object }, run: Run<State>): AllowedInputs {
  return { inputs: allowedInputs(run), ...module.observe(run.state) };
}
