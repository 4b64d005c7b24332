// What went wrong in a run. Each game works it out by reading the run again, a step at a time.
import {
  type AnyReplay,
  type BaseRules,
  everyStep,
  type Game,
  inputsOfReplay,
  Run,
  setupOfReplay,
} from '@out-of-order/engine';

export interface Diagnosis {
  /** One line, such as "You ran without a wrench for 48 s". */
  readonly text: string;
  /** How many steps had been played when it began. The viewer opens a little before. */
  readonly step: number;
}

export interface HeardEvent<Event extends string> {
  readonly event: Event;
  readonly subject: number;
  readonly amount: number;
}

export interface PlayedStep<State, Event extends string> {
  /** How many steps have been played. The first of these is step 0, before any input and with no events. */
  readonly step: number;
  readonly input: number | undefined;
  /** The state after it. It is the same object every time, so copy what must be kept. */
  readonly state: State;
  readonly events: readonly HeardEvent<Event>[];
}

/** What a game's diagnosis module exports. */
export interface Diagnostician<State, Event extends string> {
  /** Names the costliest fault of a run, or nothing if the run shows none. */
  diagnose(steps: Iterable<PlayedStep<State, Event>>): Diagnosis | undefined;
}

export function* stepsOf<State, Event extends string>(
  game: Game<State, BaseRules, Event>,
  replay: AnyReplay,
): Generator<PlayedStep<State, Event>> {
  const run = new Run(game, setupOfReplay(replay));
  yield { step: 0, input: undefined, state: run.state, events: [] };
  for (const input of everyStep(inputsOfReplay(replay))) {
    const events: HeardEvent<Event>[] = [];
    run.step(input, (event, subject = 0, amount = 0) => events.push({ event, subject, amount }));
    yield { step: run.steps, input, state: run.state, events };
  }
}
