import { Prediction } from '@out-of-order/engine';
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Seat } from '../input/seat.ts';
import type { LiveRun, RunDriver } from '../online/live-run.ts';
import type { Diorama } from '../stage/diorama.ts';
import type { Cue } from './cues.ts';
import { animationSeconds } from './frames.ts';
import type { Controls, GameAudio, GameClient, GameScene, SessionView, Teammate } from './game-client.ts';
import { Recording } from './recording.ts';
import { ENDING_MS, GIVING_UP_MS, type Phase } from './session.ts';

export interface RoomSessionParts<State, Event extends string> {
  readonly client: GameClient<State, Event>;
  readonly scene: GameScene<State, Event>;
  readonly audio: GameAudio<State, Event>;
  readonly seat: Seat;
  readonly team: ReadonlySignal<readonly Teammate[]>;
  cue(name: Cue): void;
  /** Whether a dialog is open over the game. The run goes on, and our repairer stands still. */
  isCovered(): boolean;
}

/** Shows and steers one run of a room. The server keeps its clock, so there is no pause. */
export class RoomSession<State = unknown, Event extends string = string> implements SessionView<State, Event> {
  readonly phase = signal<Extract<Phase, 'counting-in' | 'playing' | 'ending' | 'results'>>('counting-in');
  /** The number that the count-in shows, or 0 while that is not known. */
  readonly beat = signal(0);
  readonly controls: Controls;
  readonly prediction: Prediction<State, Event>;
  /** The whole run, once it is over. */
  recording: Recording<State, Event> | undefined;
  readonly best = signal<number | undefined>(undefined);
  readonly isPersonalBest = false;
  readonly isDaily = false;
  readonly terms = undefined;
  readonly ghost = undefined;
  readonly messages = [];

  readonly #live: LiveRun;
  readonly #parts: RoomSessionParts<State, Event>;
  readonly #frames = signal(0);
  readonly #counts = new Map<Event, number>();
  #pressed: number[] = [];
  #endingMs = 0;

  constructor(live: LiveRun, parts: RoomSessionParts<State, Event>) {
    this.#live = live;
    this.#parts = parts;
    this.prediction = new Prediction(parts.client.game, live.header.setup);
    this.controls = parts.client.team?.createControls(this, parts.seat) ?? { handlers: [] };
    parts.scene.show(this.prediction);
  }

  get diorama(): Diorama {
    return this.#parts.scene.diorama;
  }

  get team(): ReadonlySignal<readonly Teammate[]> {
    return this.#parts.team;
  }

  get ownSeat(): number | undefined {
    return this.#live.seat;
  }

  watchState(): State {
    this.#frames.value;
    return this.prediction.state;
  }

  countOf(event: Event): number {
    return this.#counts.get(event) ?? 0;
  }

  press(input: number): void {
    if (this.phase.peek() === 'playing') this.#pressed.push(input);
  }

  /** `now` is the page's clock. */
  frame(frameMs: number, now: number): void {
    const { scene } = this.#parts;
    const blend = this.recording ? this.#keepEnding(frameMs) : this.#keepPlaying(now);
    scene.update(blend, animationSeconds(frameMs));
    this.#frames.value = this.#frames.peek() + 1;
  }

  #keepPlaying(now: number): number {
    const { prediction } = this;
    const blend = this.#live.advance(prediction, now, this.#driver);
    if (prediction.confirmed.isOver) this.#finish();
    else if (this.phase.peek() === 'counting-in') this.#keepCounting();
    else this.#parts.audio.update(prediction.state);
    return blend;
  }

  #keepCounting(): void {
    const left = this.#live.secondsToStart;
    if (left === undefined || (Math.ceil(left) === this.beat.peek() && left > 0)) return;
    this.#parts.cue(left > 0 ? 'beat' : 'go');
    if (left > 0) this.beat.value = Math.ceil(left);
    else this.phase.value = 'playing';
  }

  #finish(): void {
    const { client, scene, audio } = this.#parts;
    const { confirmed, inputs, state } = this.prediction;
    const wasSeen = this.phase.peek() === 'playing';
    this.recording = new Recording(client, confirmed.setup);
    this.recording.catchUp(inputs);
    scene.end();
    if (wasSeen) audio.end(state);
    this.#endingMs = wasSeen ? (confirmed.gaveUp ? GIVING_UP_MS : ENDING_MS) : 0;
    this.phase.value = 'ending';
  }

  #keepEnding(frameMs: number): number {
    this.#parts.scene.rememberPositions?.();
    this.#endingMs -= frameMs;
    if (this.#endingMs <= 0) this.phase.value = 'results';
    return 1;
  }

  readonly #driver: RunDriver<Event> = {
    poll: () => {
      const held = this.controls.poll?.() ?? 0;
      return [...this.#pressed.splice(0), this.#parts.isCovered() ? 0 : held];
    },
    beforeStep: () => this.#parts.scene.rememberPositions?.(),
    emit: (event, subject = 0, amount = 0) => {
      this.#counts.set(event, this.countOf(event) + 1);
      this.#parts.scene.react(event, subject, amount);
      this.#parts.audio.react(this.prediction.state, event, subject, amount);
    },
    leap: () => this.#parts.scene.show(this.prediction),
  };
}
