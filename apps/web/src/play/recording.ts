import type { AnyReplay, Emit, HeldInput, InputLog, RulesRequest } from '@out-of-order/engine';
import { appendInput, Run, replayOf } from '@out-of-order/engine';
import type { GameClient } from './game-client.ts';
import { NarratedRun } from './narrated-run.ts';

const STEPS_PER_SAMPLE = { 'real-time': 15, 'turn-based': 1 } as const;

export type RecordedGame<State, Event extends string> = Pick<GameClient<State, Event>, 'game' | 'gauge' | 'narrate'>;

/** A run, with its inputs and its chart. What is stepped is what is recorded. */
export class Recording<State = unknown, Event extends string = string> extends NarratedRun<State, Event> {
  readonly inputs: HeldInput[] = [];
  /** The game's gauge, at even intervals and on the last step. */
  readonly samples: number[];
  readonly #client: RecordedGame<State, Event>;

  constructor(client: RecordedGame<State, Event>, request: RulesRequest & { readonly seed: number }) {
    super(client, new Run(client.game, request));
    this.#client = client;
    this.samples = [client.gauge.read(this.run.state)];
  }

  /** What has been played so far. */
  get replay(): AnyReplay {
    return replayOf(this.run.setup, this.inputs);
  }

  override step(input: number, witness?: Emit<Event>): boolean {
    if (!super.step(input, witness)) return false;
    const { run } = this;
    const { game, gauge } = this.#client;
    appendInput(this.inputs, input);
    if (run.steps % STEPS_PER_SAMPLE[game.pace] === 0 || run.isOver) this.samples.push(gauge.read(run.state));
    return true;
  }

  /** Plays a log with nobody watching, and says whether all of it could be played. */
  catchUp(inputs: InputLog): boolean {
    for (const [input, steps] of inputs) {
      for (let left = steps; left > 0; left--) if (!this.step(input)) return false;
    }
    return true;
  }
}
