import {
  countSteps,
  type Emit,
  type HeldInput,
  hashState,
  ignoreEvents,
  MOST_GUESSED_STEPS,
  type Prediction,
  STEPS_PER_SECOND,
  seconds,
  stepsToMilliseconds,
} from '@out-of-order/engine';
import type { ClientMessage, Sent } from '@out-of-order/protocol';
import { clamp } from '../stage/maths.ts';
import type { RoomClock } from './room-clock.ts';

const STEP_MS = stepsToMilliseconds(1);
/** An input is for the second step after the one on show. That much of the network's delay needs no guessing. */
const INPUT_DELAY = 2;
/** In steps, for what the clock's samples miss: a tick's own length, and a frame's. */
const MARGIN = 1.5;
/** The picture's clock catches up with a drift by running this much faster or slower, and leaps over a larger gap. */
const DRIFT = { share: 0.05, mostSteps: 10 } as const;
/** More than this was missed, so it is played through unseen and unheard. */
const LEAP_STEPS = seconds(2);

export interface RunLink {
  readonly clock: RoomClock;
  send(message: ClientMessage): void;
  /** Asks for the whole log again. */
  restart(): void;
}

/** Whoever plays and shows a live run. */
export interface RunDriver<Event extends string> {
  /** What our seat does now, in order: any presses, and then the input that it holds. */
  poll(): readonly number[];
  beforeStep(): void;
  emit: Emit<Event>;
  /** The run has leapt to another moment. */
  leap(): void;
}

/** A run that a room is playing, as one client follows it. It holds no picture, so a bot can drive it too. */
export class LiveRun {
  readonly header: Sent<'run'>;
  /** How many steps have come from the server, played or not. */
  received = 0;
  /** The seat that we play now. It may be lost during the run. */
  seat: number | undefined;
  /** False from the loss of a connection until the next one has named this run. */
  isLinked = true;
  readonly #link: RunLink;
  /** Messages wait here for a frame, and for the game to load. */
  #inbox: (Sent<'steps'> | 'reconnected')[] = [];
  #taken = 0;
  /** The step that the picture is at, with its fraction. Below 0, the run is being counted in. */
  #position: number | undefined;
  #lastFrameAt = 0;
  #hasStrayed = false;

  constructor(header: Sent<'run'>, link: RunLink) {
    this.header = header;
    this.#link = link;
  }

  /** Undefined until the server's clock is known. */
  get secondsToStart(): number | undefined {
    return this.#position === undefined ? undefined : -this.#position / STEPS_PER_SECOND;
  }

  receive(message: Sent<'steps'>): void {
    this.received = message.from + countSteps(message.inputs);
    this.#inbox.push(message);
  }

  reconnect(): void {
    this.isLinked = true;
    this.#inbox.push('reconnected');
  }

  /** Takes in the server's news, sends our own, and guesses up to now. Gives how far the clock is into the next step. */
  advance<Event extends string>(prediction: Prediction<unknown, Event>, now: number, driver: RunDriver<Event>): number {
    prediction.seat = this.isLinked ? this.seat : undefined;
    if (!this.#hasStrayed) this.#confirm(prediction, driver);
    if (this.#hasStrayed || !this.#link.clock.isKnown) return 1;

    const before = this.#position;
    const position = this.#moveClock(now);
    const due = Math.floor(position);
    if (due !== Math.floor(before ?? Number.NaN) && due > -INPUT_DELAY) this.#sendInputs(prediction, due, driver);
    // Where the picture has to wait, it stands still.
    if (prediction.steps < due && !prediction.canGuessOn) driver.beforeStep();
    while (prediction.steps < due && prediction.canGuessOn) {
      driver.beforeStep();
      prediction.guessOn(driver.emit);
    }
    return prediction.steps === due ? position - due : 1;
  }

  #confirm<Event extends string>(prediction: Prediction<unknown, Event>, driver: RunDriver<Event>): void {
    const isLeap = this.received - prediction.steps > LEAP_STEPS;
    const emit = isLeap ? ignoreEvents : driver.emit;
    // Several messages are played as one, so that the guess is made again only once.
    let inputs: HeldInput[] = [];
    const play = (): void => {
      if (inputs.length > 0) prediction.confirm(inputs, this.#taken, emit);
      inputs = [];
    };
    for (const message of this.#inbox.splice(0)) {
      if (message === 'reconnected') {
        play();
        this.#taken = 0;
        prediction.forgetChanges();
        continue;
      }
      inputs = inputs.concat(message.inputs);
      this.#taken = message.taken ?? this.#taken;
      if (message.hash === undefined) continue;
      play();
      if (message.hash !== hashState(prediction.confirmed.state)) {
        this.#hasStrayed = true;
        this.#link.restart();
        return;
      }
    }
    play();
    if (isLeap) driver.leap();
  }

  /** The picture runs just far enough ahead for our inputs to be in time, and never behind the server's news. */
  #moveClock(now: number): number {
    const { clock } = this.#link;
    const tick = Math.max(clock.arrivalTick(now) - INPUT_DELAY + 1, clock.newsTick(now) + 1) + MARGIN;
    const wanted = tick - this.header.startsAt;
    const elapsed = (now - this.#lastFrameAt) / STEP_MS;
    const position = (this.#position ?? -Infinity) + elapsed;
    const drift = wanted - position;
    this.#lastFrameAt = now;
    this.#position =
      Math.abs(drift) > DRIFT.mostSteps
        ? wanted
        : position + clamp(drift, -DRIFT.share * elapsed, DRIFT.share * elapsed);
    return this.#position;
  }

  /** It goes on while the picture waits, so that nothing which is pressed in a stall is lost. */
  #sendInputs(prediction: Prediction, due: number, driver: Pick<RunDriver<string>, 'poll'>): void {
    const { confirmed, seat, steps } = prediction;
    const inputs = driver.poll();
    if (seat === undefined || confirmed.isOver) return;
    const shown = Math.min(Math.max(due - 1, steps), confirmed.steps + MOST_GUESSED_STEPS);
    for (const input of inputs) {
      if (input === prediction.ownInput || !confirmed.allows(input)) continue;
      const change = { step: shown + INPUT_DELAY, input };
      prediction.expect(change);
      this.#link.send({ type: 'input', ...change });
    }
  }
}
