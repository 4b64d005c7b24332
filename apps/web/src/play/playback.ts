import type { AnyReplay } from '@out-of-order/engine';
import { GIVE_UP } from '@out-of-order/engine';
import { batch, signal } from '@preact/signals';
import type { Diorama } from '../stage/diorama.ts';
import { clamp } from '../stage/maths.ts';
import { animationSeconds } from './frames.ts';
import type { GameAudio, GameClient, GameScene, SessionView } from './game-client.ts';
import type { LoggedMessage } from './message.ts';
import type { NarratedRun } from './narrated-run.ts';
import { StepClock, WATCHED_STEP_MS } from './step-clock.ts';
import { Timeline } from './timeline.ts';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Any faster, and the sounds would pile up. */
const FASTEST_HEARD = 2;

export interface PlaybackParts<State, Event extends string> extends Pick<SessionView, 'team'> {
  readonly client: GameClient<State, Event>;
  readonly scene: GameScene<State, Event>;
  readonly audio: GameAudio<State, Event>;
}

/** Watches a replay. To a HUD it is a session like any other, on which pressing does nothing. */
export class Playback<State = unknown, Event extends string = string> implements SessionView<State, Event> {
  readonly timeline: Timeline<State, Event>;
  readonly step = signal(0);
  readonly isPlaying = signal(true);
  readonly speed = signal<number>(1);
  readonly stepMs: number;
  readonly best = signal<number | undefined>(undefined);
  readonly isPersonalBest = false;
  readonly isDaily = false;
  readonly isReplay = true;
  readonly terms = undefined;
  readonly ghost = undefined;

  readonly #parts: PlaybackParts<State, Event>;
  readonly #clock: StepClock;
  readonly #frames = signal(0);
  #current: NarratedRun<State, Event>;

  constructor(parts: PlaybackParts<State, Event>, replay: AnyReplay) {
    this.#parts = parts;
    this.timeline = new Timeline(parts.client, replay);
    this.stepMs = WATCHED_STEP_MS[parts.client.game.pace];
    this.#clock = new StepClock(this.stepMs);
    this.#current = this.timeline.at(0);
    this.seek(0);
  }

  get length(): number {
    return this.timeline.inputs.length;
  }

  get diorama(): Diorama {
    return this.#parts.scene.diorama;
  }

  get team(): SessionView['team'] {
    return this.#parts.team;
  }

  get messages(): readonly LoggedMessage[] {
    return this.#current.messages;
  }

  watchState(): State {
    this.#frames.value;
    return this.#current.run.state;
  }

  countOf(event: Event): number {
    return this.#current.counts.get(event) ?? 0;
  }

  press(): void {}

  seek(step: number): void {
    this.#current = this.timeline.at(Math.round(clamp(step, 0, this.length)));
    this.#parts.scene.show(this.#current.run);
    this.#arrive();
  }

  /** At the end, it starts again. */
  toggle(): void {
    if (this.#current.run.isOver) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** Pauses, and goes one step either way. */
  nudge(direction: -1 | 1): void {
    this.isPlaying.value = false;
    if (direction < 0) this.seek(this.step.value - 1);
    else this.#playStep();
  }

  frame(frameMs: number): void {
    const { scene, audio } = this.#parts;
    const speed = this.speed.peek();
    if (this.isPlaying.peek()) {
      if (speed <= FASTEST_HEARD) audio.update(this.#current.run.state);
      batch(() => {
        for (let steps = this.#clock.stepsIn(frameMs, speed); steps > 0; steps--) this.#playStep();
      });
    }
    if (!this.isPlaying.peek()) scene.rememberPositions?.();
    scene.update(
      this.#clock.blend,
      animationSeconds(frameMs) * (this.isPlaying.peek() ? Math.min(speed, FASTEST_HEARD) : 1),
    );
    this.#frames.value = this.#frames.peek() + 1;
  }

  #playStep(): void {
    const { scene, audio } = this.#parts;
    const { run } = this.#current;
    if (run.isOver) return;
    scene.rememberPositions?.();
    this.#current.step(this.timeline.inputs[run.steps] ?? GIVE_UP, (event, subject = 0, amount = 0) => {
      scene.react(event, subject, amount);
      if (this.speed.peek() <= FASTEST_HEARD) audio.react(run.state, event, subject, amount);
    });
    if (run.isOver) audio.end(run.state);
    this.#arrive();
  }

  #arrive(): void {
    const { run } = this.#current;
    this.step.value = run.steps;
    if (!run.isOver) return;
    this.isPlaying.value = false;
    this.#parts.scene.end();
  }
}
