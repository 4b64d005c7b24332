// A client's two views of a run that a server plays: the confirmed one, and a guess at what it will be a moment later.
import type { Emit } from './events.ts';
import type { BaseRules, Game } from './game.ts';
import { appendInput, GIVE_UP, type HeldInput, type InputLog, inputOfSeat, joinInputs } from './input-log.ts';
import { type InputChange, InputQueue } from './input-queue.ts';
import type { RunSetup } from './replay.ts';
import { Run } from './run.ts';
import { StateCopy } from './state-data.ts';
import { seconds } from './time.ts';

/** Further ahead than this a guess is worth nothing, so the picture waits. */
export const MOST_GUESSED_STEPS = seconds(1);
/** An event that comes again within this time of a guess at it is taken for the same one. */
const SAME_EVENT_STEPS = seconds(0.5);

interface Happening<Event> {
  readonly event: Event;
  readonly subject: number;
  readonly amount: number;
}

/** An event that was told on a guess, and is not yet confirmed. */
interface Told<Event> extends Happening<Event> {
  step: number;
  /** False once the guess has been taken back, until the new guess comes to the event too. */
  isGuessed: boolean;
}

export class Prediction<State = unknown, Event extends string = string> {
  readonly confirmed: Run<State, Event>;
  readonly inputs: HeldInput[] = [];
  /** The seat that this client plays. Without one it only watches. */
  seat: number | undefined;
  readonly #game: Game<State, BaseRules, Event>;
  readonly #guess: StateCopy<State>;
  /** The input of each step that has been guessed, after the confirmed ones. */
  #guessed: number[] = [];
  /** The guess would end the run on its next step. An end is shown only when it is confirmed. */
  #isAtEnd = false;
  /** The changes of our own input that the server has not played, and how many it has. */
  #unplayed: InputChange[] = [];
  #taken = 0;
  #queue = new InputQueue();
  #told: Told<Event>[] = [];

  constructor(game: Game<State, BaseRules, Event>, setup: RunSetup, seat?: number) {
    this.confirmed = new Run(game, setup);
    this.seat = seat;
    this.#game = game;
    this.#guess = new StateCopy(this.confirmed.state);
  }

  /** The guess. It is the same object for the whole run. */
  get state(): State {
    return this.#guess.state;
  }

  get steps(): number {
    return this.confirmed.steps + this.#guessed.length;
  }

  /** Whether the server has been silent for so long that the guess has stopped. */
  get isFarAhead(): boolean {
    return this.#guessed.length >= MOST_GUESSED_STEPS;
  }

  get canGuessOn(): boolean {
    return !this.confirmed.isOver && !this.#isAtEnd && !this.isFarAhead;
  }

  /** What our seat will hold once every change has been played. */
  get ownInput(): number {
    return this.#unplayed.at(-1)?.input ?? this.#heldBy(this.seat ?? 0);
  }

  /** A change of our own input that has been sent to the server. */
  expect(change: InputChange): void {
    this.#unplayed.push(change);
    this.#queue.add(change);
  }

  /** For a new connection, on which the server knows of none of our changes. */
  forgetChanges(): void {
    this.#unplayed = [];
    this.#taken = 0;
    this.#queue = new InputQueue();
  }

  /** Guesses one step more, if `canGuessOn`. The others are taken to hold what they held last. */
  guessOn(emit: Emit<Event>): void {
    const news: Happening<Event>[] = [];
    this.#guessUpTo(this.steps + 1, news);
    tell(news, emit);
  }

  /**
   * Plays the server's next inputs, and guesses again from there if they are not what was guessed. `taken` is how many of
   * our changes the server has played. Only events that no guess has told are emitted.
   */
  confirm(inputs: InputLog, taken: number, emit: Emit<Event>): void {
    const { confirmed } = this;
    const shown = this.steps;
    const news: Happening<Event>[] = [];
    const witness: Emit<Event> = (event, subject = 0, amount = 0) => {
      const index = this.#told.findIndex((each) => each.event === event && each.subject === subject);
      if (index < 0) news.push({ event, subject, amount });
      else this.#told.splice(index, 1);
    };
    let wasRight = true;
    for (const [input, steps] of inputs) {
      appendInput(this.inputs, input, steps);
      for (let left = steps; left > 0; left--) {
        if (this.#guessed.shift() !== input) wasRight = false;
        confirmed.step(input, witness);
      }
    }
    this.#unplayed.splice(0, taken - this.#taken);
    this.#taken = taken;
    this.#told = this.#told.filter(({ step }) => step > confirmed.steps - SAME_EVENT_STEPS);

    // A change that is overdue will be played later than the guess has it.
    const isOverdue = (this.#unplayed[0]?.step ?? Infinity) <= confirmed.steps;
    if (!wasRight || isOverdue || this.#isAtEnd) {
      this.#takeBack();
      this.#guessUpTo(shown, news);
    }
    tell(news, emit);
  }

  #heldBy(seat: number): number {
    const joined = this.inputs.at(-1)?.[0] ?? 0;
    return joined === GIVE_UP ? 0 : inputOfSeat(joined, seat);
  }

  #takeBack(): void {
    this.#guess.reset(this.confirmed.state);
    this.#guessed = [];
    this.#isAtEnd = false;
    this.#queue = new InputQueue(this.#heldBy(this.seat ?? 0), this.#unplayed);
    for (const told of this.#told) told.isGuessed = false;
  }

  #guessUpTo(last: number, news: Happening<Event>[]): void {
    const held = Array.from({ length: this.confirmed.setup.seats ?? 1 }, (_, seat) => this.#heldBy(seat));
    while (this.steps < last && this.canGuessOn) {
      const step = this.steps + 1;
      if (this.seat !== undefined) held[this.seat] = this.#queue.inputFor(step);
      const input = joinInputs(held);
      const happenings: Happening<Event>[] = [];
      this.#game.step(this.state, input, (event, subject = 0, amount = 0) =>
        happenings.push({ event, subject, amount }),
      );
      if (this.#game.isOver(this.state)) {
        this.#takeBack();
        this.#guessUpTo(step - 1, news);
        this.#isAtEnd = true;
        return;
      }
      this.#guessed.push(input);
      news.push(...happenings.filter((happening) => this.#isNew(happening, step)));
    }
  }

  #isNew(happening: Happening<Event>, step: number): boolean {
    const { event, subject } = happening;
    const told = this.#told.find((each) => !each.isGuessed && each.event === event && each.subject === subject);
    if (told) Object.assign(told, { step, isGuessed: true });
    else this.#told.push({ ...happening, step, isGuessed: true });
    return !told;
  }
}

function tell<Event extends string>(news: readonly Happening<Event>[], emit: Emit<Event>): void {
  for (const { event, subject, amount } of news) emit(event, subject, amount);
}
