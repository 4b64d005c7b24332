import { signal } from '@preact/signals';
import type { Admission } from '../online/admission.ts';
import { Session } from './session.ts';
import { StepClock } from './step-clock.ts';

const COUNT_IN_BEATS = 3;
const BEAT_MS = 330;
/** Time to read that a run is unranked before it begins. */
const NOTICE_MS = { unranked: 900, standIn: 3000 } as const;
/** A gap this long between frames means that nobody was watching. */
const STALL_MS = 1000;

/** Steps sixty times a second after a count-in, and pauses whenever the player cannot be watching. */
export class RealTimeSession<State = unknown, Event extends string = string> extends Session<State, Event> {
  /** The number that the count-in shows. */
  readonly beat = signal(0);
  readonly #clock = new StepClock();
  #pressed: number[] = [];
  #countInMs = 0;

  press(input: number): void {
    // In a takeover there is already something to press, so the press that starts it is played too.
    const isPlayed = this.isIn('playing') || (this.isIn('ready') && this.isTakeover);
    if (this.isIn('ready')) this.start();
    if (isPlayed) this.#pressed.push(input);
  }

  /** The pause hid the floor, so a short count-in lets the player find their place again. */
  resume(): void {
    if (this.isIn('paused')) this.#countIn(2);
  }

  loseFocus(): void {
    this.pause();
  }

  /** A real-time run cannot be taken up again, so its score so far is submitted. */
  leave(): void {
    this.giveUp();
  }

  override frame(frameMs: number): void {
    if (frameMs >= STALL_MS) this.pause();
    if (!this.isIn('paused')) super.frame(frameMs);
  }

  protected awaitAdmission(): void {
    this.#pressed = [];
    this.load(this.blankRecording());
    this.#countIn(COUNT_IN_BEATS);
  }

  protected begin(admission: Admission): void {
    if (admission.isRanked) return;
    this.#countInMs = Math.max(this.#countInMs, admission.isStandIn ? NOTICE_MS.standIn : NOTICE_MS.unranked);
  }

  protected advance(frameMs: number): number {
    if (this.isIn('playing')) this.#keepPlaying(frameMs);
    else if (this.isIn('counting-in')) this.#keepCounting(frameMs);
    else if (this.isIn('ready') && this.controls.poll?.() && !this.parts.isCovered()) this.start();
    return this.#clock.blend;
  }

  #countIn(beats: number): void {
    this.#countInMs = beats * BEAT_MS;
    this.beat.value = beats;
    this.phase.value = 'counting-in';
    this.parts.cue('beat');
  }

  #keepCounting(frameMs: number): void {
    this.#countInMs -= frameMs;
    const beat = Math.max(1, Math.ceil(this.#countInMs / BEAT_MS));
    if (beat < this.beat.peek()) {
      this.beat.value = beat;
      this.parts.cue('beat');
    }
    if (this.#countInMs > 0 || !this.admission.peek()) return;
    this.parts.seat.forgetTaps();
    this.phase.value = 'playing';
    this.parts.cue('go');
  }

  #keepPlaying(frameMs: number): void {
    const { run } = this.recording;
    this.parts.audio.update(run.state);
    for (let steps = this.#clock.stepsIn(frameMs, this.parts.speed); steps > 0 && !run.isOver; steps--) {
      // Time passes even if what was asked for is not allowed.
      if (!this.play(this.#nextInput())) this.play(0);
    }
  }

  #nextInput(): number {
    const pressed = this.#pressed.shift();
    return this.controls.pollTeam?.(pressed) ?? pressed ?? this.controls.poll?.() ?? 0;
  }
}
