import {
  appendInput,
  type BaseRules,
  type Emit,
  type Game,
  type HeldInput,
  type RulesRequest,
  Run,
} from '@out-of-order/engine';

const STEPS_PER_SAMPLE = 15;

/** A run, with its inputs and what the results screen will tell of it. What is stepped is what is recorded. */
export class Recording<State = unknown, Event extends string = string> {
  readonly run: Run<State, Event>;
  readonly inputs: HeldInput[] = [];
  /** The game's gauge, at even intervals and on the last step. */
  readonly samples: number[];
  readonly counts = new Map<Event, number>();
  readonly #gauge: (state: State) => number;

  constructor(
    game: Game<State, BaseRules, Event>,
    request: RulesRequest & { seed: number },
    gauge: (state: State) => number,
  ) {
    this.run = new Run(game, request);
    this.#gauge = gauge;
    this.samples = [gauge(this.run.state)];
  }

  /** An input that the rules do not allow is neither played nor recorded. */
  step(input: number, emit: Emit<Event>): void {
    const { run } = this;
    if (run.isOver || !run.allows(input)) return;
    appendInput(this.inputs, input);
    run.step(input, (event, subject, amount) => {
      this.counts.set(event, (this.counts.get(event) ?? 0) + 1);
      emit(event, subject, amount);
    });
    if (run.steps % STEPS_PER_SAMPLE === 0 || run.isOver) this.samples.push(this.#gauge(run.state));
  }
}
