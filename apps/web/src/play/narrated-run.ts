import type { Emit, Run } from '@out-of-order/engine';
import type { GameClient } from './game-client.ts';
import type { LoggedMessage } from './message.ts';

const MESSAGES_KEPT = 400;

export type NarratedGame<State, Event extends string> = Pick<GameClient<State, Event>, 'game' | 'narrate'>;

/** A run, with what a HUD tells of it: how often each thing has happened, and the latest messages. */
export class NarratedRun<State = unknown, Event extends string = string> {
  readonly run: Run<State, Event>;
  counts = new Map<Event, number>();
  messages: readonly LoggedMessage[] = [];
  readonly #client: NarratedGame<State, Event>;

  constructor(client: NarratedGame<State, Event>, run: Run<State, Event>) {
    this.run = run;
    this.#client = client;
  }

  clone(): NarratedRun<State, Event> {
    return Object.assign(new NarratedRun(this.#client, this.run.clone()), {
      counts: new Map(this.counts),
      messages: this.messages,
    });
  }

  /** An input that the rules do not allow is explained, and not played. Says whether it was played. */
  step(input: number, witness?: Emit<Event>): boolean {
    const { run } = this;
    if (run.isOver) return false;

    const emit: Emit<Event> = (event, subject = 0, amount = 0) => {
      // A fault in a picture or a sound must not leave the step half played: the run would no longer match its inputs.
      try {
        this.#note(event, subject, amount, witness !== undefined);
        witness?.(event, subject, amount);
      } catch (error) {
        reportError(error);
      }
    };
    const isAllowed = run.allows(input);
    if (isAllowed) run.step(input, emit);
    else this.#client.game.explainRefusal?.(run.state, input, emit);
    return isAllowed;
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
