import { type Emit, GIVE_UP, type RunSetup } from '@out-of-order/engine';
import type { Submission } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import type { Admission } from '../online/admission.ts';
import type { Diorama } from '../stage/diorama.ts';
import type { Cue } from './cues.ts';
import { animationSeconds } from './frames.ts';
import type { Controls, GameAudio, GameClient, GameScene, SessionView } from './game-client.ts';
import { Recording } from './recording.ts';
import { StepClock } from './step-clock.ts';

export type Phase = 'ready' | 'counting-in' | 'playing' | 'paused' | 'ending' | 'results';

export interface SessionParts<State, Event extends string> {
  readonly client: Pick<GameClient<State, Event>, 'game' | 'gauge'>;
  readonly variant: string;
  readonly scene: GameScene<State, Event>;
  readonly audio: GameAudio<State, Event>;
  readonly controls: Controls;
  cue(name: Cue): void;
  /** Never rejects, and never takes long: without a ticket the run is unranked. */
  admit(setup: RunSetup): Promise<Admission>;
  submit(submission: Submission, token: string): void;
  readBest(setup: RunSetup): number | undefined;
  writeBest(setup: RunSetup, score: number): void;
}

const COUNT_IN_BEATS = 3;
const BEAT_MS = 330;
/** Time to read that a run is unranked before it begins. */
const UNRANKED_NOTICE_MS = 900;
const ENDING_MS = 1900;
const GIVING_UP_MS = 600;
/** A gap this long between frames means that nobody was watching. */
const STALL_MS = 1000;

/** One player at one real-time game: count-in, play, pause, ending, results, and again. */
export class Session<State = unknown, Event extends string = string> implements SessionView<State, Event> {
  readonly phase = signal<Phase>('ready');
  /** Undefined until the server has answered, or has failed to. */
  readonly admission = signal<Admission | undefined>(undefined);
  /** The number that the count-in shows. */
  readonly beat = signal(0);
  readonly best = signal<number | undefined>(undefined);
  recording: Recording<State, Event>;
  readonly #parts: SessionParts<State, Event>;
  readonly #frames = signal(0);
  readonly #clock = new StepClock();
  /** What is left of the count-in or the ending. */
  #waitMs = 0;

  constructor(parts: SessionParts<State, Event>) {
    this.#parts = parts;
    this.recording = this.#lay(0);
  }

  get diorama(): Diorama {
    return this.#parts.scene.diorama;
  }

  watchState(): State {
    this.#frames.value;
    return this.recording.run.state;
  }

  countOf(event: Event): number {
    return this.recording.counts.get(event) ?? 0;
  }

  get isPersonalBest(): boolean {
    return this.recording.run.score > (this.best.peek() ?? 0);
  }

  start(): void {
    if (!this.#isIn('ready', 'results')) return;
    const placeholder = this.#lay(0);
    this.recording = placeholder;
    this.admission.value = undefined;
    this.#countIn(COUNT_IN_BEATS);
    void this.#parts.admit(placeholder.run.setup).then((admission) => {
      if (this.recording !== placeholder) return;
      this.recording = this.#lay(admission.seed);
      this.admission.value = admission;
      if (!admission.isRanked) this.#waitMs = Math.max(this.#waitMs, UNRANKED_NOTICE_MS);
    });
  }

  pause(): void {
    if (!this.#isIn('playing', 'counting-in')) return;
    this.#parts.scene.rememberPositions();
    this.phase.value = 'paused';
    this.#parts.cue('pause');
  }

  /** The floor was hidden, so there is a moment to find yourself on it again. */
  resume(): void {
    if (this.#isIn('paused')) this.#countIn(2);
  }

  /** The run counts with its score so far. One that has not begun is called off. */
  giveUp(): void {
    if (!this.#isIn('playing', 'paused', 'counting-in')) return;
    if (this.recording.run.steps === 0) {
      this.recording = this.#lay(0);
      this.admission.value = undefined;
      this.#parts.controls.forgetTaps();
      this.phase.value = 'ready';
      return;
    }
    this.recording.step(GIVE_UP, this.#emit);
    this.#finish(GIVING_UP_MS);
  }

  frame(frameMs: number): void {
    if (frameMs >= STALL_MS) this.pause();
    switch (this.phase.peek()) {
      case 'ready':
        if (this.#parts.controls.poll() !== 0) this.start();
        break;
      case 'counting-in':
        this.#keepCounting(frameMs);
        break;
      case 'playing':
        this.#play(frameMs);
        break;
      case 'ending':
        this.#waitMs -= frameMs;
        if (this.#waitMs <= 0) this.#showResults();
        break;
      case 'paused':
        return;
      case 'results':
        break;
    }
    this.#parts.scene.update(this.#clock.blend, animationSeconds(frameMs));
    this.#frames.value = this.#frames.peek() + 1;
  }

  #isIn(...phases: Phase[]): boolean {
    return phases.includes(this.phase.peek());
  }

  #lay(seed: number): Recording<State, Event> {
    const { client, variant, readBest } = this.#parts;
    const recording = new Recording(client.game, { variant, seed }, client.gauge);
    this.#parts.scene.show(recording.run.state);
    this.best.value = readBest(recording.run.setup);
    return recording;
  }

  #countIn(beats: number): void {
    this.#waitMs = beats * BEAT_MS;
    this.beat.value = beats;
    this.phase.value = 'counting-in';
    this.#parts.cue('beat');
  }

  #keepCounting(frameMs: number): void {
    this.#waitMs -= frameMs;
    const beat = Math.max(1, Math.ceil(this.#waitMs / BEAT_MS));
    if (beat < this.beat.peek()) {
      this.beat.value = beat;
      this.#parts.cue('beat');
    }
    if (this.#waitMs > 0 || !this.admission.peek()) return;
    this.#parts.controls.forgetTaps();
    this.phase.value = 'playing';
    this.#parts.cue('go');
  }

  #play(frameMs: number): void {
    const { controls, audio } = this.#parts;
    const { run } = this.recording;
    const wasBest = this.isPersonalBest;
    for (let steps = this.#clock.stepsIn(frameMs); steps > 0 && !run.isOver; steps--) {
      this.#parts.scene.rememberPositions();
      this.recording.step(controls.poll(), this.#emit);
    }
    audio.update(run.state);
    if (!wasBest && this.isPersonalBest && this.best.peek() !== undefined) this.#parts.cue('overtake');
    if (run.isOver) this.#finish(ENDING_MS);
  }

  readonly #emit: Emit<Event> = (event, subject = 0, amount = 0) => {
    this.#parts.scene.react(event, subject, amount);
    this.#parts.audio.react(this.recording.run.state, event, subject, amount);
  };

  /** The run is handed over at once, so that closing the tab during the ending loses nothing. */
  #finish(endingMs: number): void {
    const { run, inputs } = this.recording;
    const admission = this.admission.peek();
    if (admission?.isRanked)
      this.#parts.submit({ ticket: admission.ticket, inputs, score: run.score }, admission.token);
    if (this.isPersonalBest) this.#parts.writeBest(run.setup, run.score);
    this.#parts.scene.rememberPositions();
    this.#parts.scene.end();
    this.#parts.audio.end();
    this.#waitMs = endingMs;
    this.phase.value = 'ending';
  }

  #showResults(): void {
    this.phase.value = 'results';
    if (!this.isPersonalBest) return;
    this.#parts.scene.celebrate();
    this.#parts.cue('fanfare');
  }
}
