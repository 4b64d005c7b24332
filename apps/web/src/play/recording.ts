import type { Emit, HeldInput, InputLog, RulesRequest } from '@out-of-order/engine';
import { appendInput, Run } from '@out-of-order/engine';
import type { GameClient } from './game-client.ts';
import type { LoggedMessage } from './message.ts';

const STEPS_PER_SAMPLE = { 'real-time': 15, 'turn-based': 1 } as const;
const MESSAGES_KEPT = 400;

export type RecordedGame<State, Event extends string> = Pick<GameClient<State, Event>, 'game' | 'gauge' | 'narrate'>;

/** A run, with its inputs and what the screens will tell of it. What is stepped is what is recorded. */
export class Recording<State = unknown, Event extends string = string> {
  readonly run: Run<State, Event>;
  readonly inputs: HeldInput[] = [];
  /** The game's gauge, at even intervals and on the last step. */
  readonly samples: number[];
  readonly counts = new Map<Event, number>();
  messages: readonly LoggedMessage[] = [];
  readonly #client: RecordedGame<State, Event>;

  constructor(client: RecordedGame<State, Event>, request: RulesRequest & { readonly seed: number }) {
    this.run = new Run(client.game, request);
    this.#client = client;
    this.samples = [client.gauge.read(this.run.state)];
  }

  /** An input that the rules do not allow is explained, but neither played nor recorded. Says whether it was played. */
  step(input: number, witness?: Emit<Event>): boolean {
    const { run } = this;
    const { game, gauge } = this.#client;
    if (run.isOver) return false;

    const emit: Emit<Event> = (event, subject = 0, amount = 0) => {
      this.#note(event, subject, amount, witness !== undefined);
      witness?.(event, subject, amount);
    };
    if (!run.allows(input)) {
      game.explainRefusal?.(run.state, input, emit);
      return false;
    }
    appendInput(this.inputs, input);
    run.step(input, emit);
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

  #note(event: Event, subject: number, amount: number, isSeen: boolean): void {
    this.counts.set(event, (this.counts.get(event) ?? 0) + 1);
    const message = this.#client.narrate?.(this.run.state, event, subject, amount);
    if (!message) return;
    const serial = (this.messages.at(-1)?.serial ?? 0) + 1;
    const seenAt = isSeen ? performance.now() : undefined;
    this.messages = [...this.messages.slice(1 - MESSAGES_KEPT), { ...message, serial, seenAt }];
  }
}
