import {
  appendInput,
  type Bot,
  countSteps,
  type DescribedModule,
  type EventHash,
  GIVE_UP,
  type HeldInput,
  hashEvents,
  hashState,
  InputQueue,
  joinInputs,
  Run,
  type RunSetup,
  STEPS_PER_SECOND,
  stepsAfter,
} from '@out-of-order/engine';
import type { Sent, ShownPlayer } from '@out-of-order/protocol';

/** So inputs go out twenty times a second. */
const STEPS_PER_BATCH = 3;

export type Batch = Omit<Sent<'steps'>, 'taken'>;

/** One run of a room, as the server plays it. It never waits for an input, and never rewinds. */
export class Match {
  /** It tells this run from the room's others. */
  readonly number: number;
  /** Step 1 is played on the tick after this one. */
  readonly startsAt: number;
  /** By seat. A bot is null. */
  readonly team: readonly (ShownPlayer | null)[];
  readonly run: Run;
  /** What has been sent out. At the end it is the whole replay. */
  readonly inputs: HeldInput[] = [];
  readonly eventHash: EventHash;
  readonly #queues: InputQueue[];
  readonly #bots: readonly (Bot | undefined)[];
  #unsent: HeldInput[] = [];

  constructor(module: DescribedModule, setup: RunSetup, header: Pick<Match, 'number' | 'startsAt' | 'team'>) {
    this.number = header.number;
    this.startsAt = header.startsAt;
    this.team = header.team;
    this.run = new Run(module.game, setup);
    this.eventHash = hashEvents(module.game, this.run);
    this.#queues = this.team.map(() => new InputQueue());
    this.#bots = this.team.map((player, seat) => (player ? undefined : module.bots.expert(this.run.state, seat)));
  }

  get isRanked(): boolean {
    return !this.team.includes(null);
  }

  queueOf(seat: number): InputQueue {
    return this.#queues[seat] as InputQueue;
  }

  /** For a new connection, which counts its inputs from 0 again. */
  renewQueue(seat: number): void {
    this.#queues[seat] = new InputQueue();
  }

  /** Plays a step, and gives what is to be sent if it is time to. */
  step(): Batch | undefined {
    const step = this.run.steps + 1;
    return this.#play(joinInputs(this.#queues.map((queue, seat) => this.#bots[seat]?.() ?? queue.inputFor(step))));
  }

  giveUp(): Batch | undefined {
    return this.#play(GIVE_UP);
  }

  /** The log from a step on, for whoever joins, rejoins or has gone astray. */
  logFrom(wanted: number): Batch {
    const from = Math.min(wanted, countSteps(this.inputs));
    const hash = this.#unsent.length === 0 ? hashState(this.run.state) : undefined;
    return { type: 'steps', from, inputs: stepsAfter(this.inputs, from), hash };
  }

  #play(input: number): Batch | undefined {
    const { run } = this;
    run.step(input, this.eventHash.emit);
    appendInput(this.#unsent, input);
    if (run.steps % STEPS_PER_BATCH !== 0 && !run.isOver) return undefined;

    const inputs = this.#unsent;
    this.#unsent = [];
    for (const [held, steps] of inputs) appendInput(this.inputs, held, steps);
    const hash = run.steps % STEPS_PER_SECOND === 0 || run.isOver ? hashState(run.state) : undefined;
    return { type: 'steps', from: run.steps - countSteps(inputs), inputs, hash };
  }
}
