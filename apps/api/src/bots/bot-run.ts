import {
  type AllowedInputs,
  allowedInputs,
  appendInput,
  createReplay,
  type DescribedModule,
  GIVE_UP,
  type HeldInput,
  observeRun,
  type Refusal,
  type Replay,
  type RulesRequest,
  Run,
  refuse,
} from '@out-of-order/engine';

export interface Report {
  readonly step: number;
  readonly score: number;
  readonly over: boolean;
  readonly observation: AllowedInputs;
}

/** A run that another program plays, with the log of what it has played. */
export class BotRun {
  readonly #module: DescribedModule;
  readonly #inputs: HeldInput[] = [];
  #run: Run;

  constructor(module: DescribedModule, request: RulesRequest & { readonly seed: number }) {
    this.#module = module;
    this.#run = new Run(module.game, request);
  }

  get standing(): Pick<Run, 'steps' | 'score' | 'isOver'> {
    return this.#run;
  }

  get replay(): Replay {
    return createReplay(this.#run.setup, this.#inputs);
  }

  report(): Report {
    const run = this.#run;
    return { step: run.steps, score: run.score, over: run.isOver, observation: observeRun(this.#module, run) };
  }

  /** Holds an input for so many steps, or until the run ends. If any of them does not allow it, none is played. */
  play(input: number, steps: number): Refusal | undefined {
    const run = this.#run;
    let played = 0;
    for (; played < steps && !run.isOver; played++) {
      if (!run.allows(input)) return this.#refuse(input, played);
      run.step(input);
    }
    if (played > 0) appendInput(this.#inputs, input, played);
    return undefined;
  }

  /** Ends the run with its score so far, unless it has ended. */
  giveUp(): void {
    this.play(GIVE_UP, 1);
  }

  #refuse(input: number, played: number): Refusal {
    const run = this.#run;
    const cause = `Input ${input} is not allowed on step ${run.steps + 1}: ${this.#module.whyRefused(run.state, input)}.`;
    if (played === 0)
      return refuse(`${cause} The inputs now are ${[...allowedInputs(this.#module, run), GIVE_UP].join(', ')}.`);
    this.#rewind();
    return refuse(`${cause} None of the line's steps was played. It can be held for ${played}.`);
  }

  /** Plays the log again. That is rarely needed, and a clone before every line would cost more than the exchange. */
  #rewind(): void {
    const run = new Run(this.#module.game, this.#run.setup);
    for (const [input, steps] of this.#inputs) for (let step = 0; step < steps; step++) run.step(input);
    this.#run = run;
  }
}
