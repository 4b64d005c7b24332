import { type AnyReplay, everyStep, inputsOfReplay, setupOfReplay } from '@out-of-order/engine';
import type { GameClient, Tally } from './game-client.ts';
import type { NarratedRun } from './narrated-run.ts';
import type { RecordedGame } from './recording.ts';
import { Recording } from './recording.ts';

/** A seek plays at most this many steps. */
const STEPS_PER_KEYFRAME = 200;

export interface Moment {
  readonly step: number;
  readonly tone: Tally<string>['tone'];
}

/** A valid replay, played through once so that any step of it can be reached at once. */
export class Timeline<State = unknown, Event extends string = string> {
  readonly inputs: readonly number[];
  readonly samples: readonly number[];
  readonly moments: Moment[] = [];
  readonly #keyframes: [NarratedRun<State, Event>, ...NarratedRun<State, Event>[]];

  constructor(client: RecordedGame<State, Event> & Pick<GameClient<State, Event>, 'tallies'>, replay: AnyReplay) {
    const recording = new Recording(client, setupOfReplay(replay));
    const marked = client.tallies.filter(({ tone }) => tone);
    this.inputs = everyStep(inputsOfReplay(replay));
    this.samples = recording.samples;
    this.#keyframes = [recording.clone()];

    const countsOfMarked = (): number[] => marked.map(({ event }) => recording.counts.get(event) ?? 0);
    let counts = countsOfMarked();
    for (const input of this.inputs) {
      recording.step(input);
      const { steps: step } = recording.run;
      const before = counts;
      counts = countsOfMarked();
      for (const [index, { tone }] of marked.entries())
        if (counts[index] !== before[index]) this.moments.push({ step, tone });
      if (step % STEPS_PER_KEYFRAME === 0) this.#keyframes.push(recording.clone());
    }
  }

  /** The run after this many steps. It is a copy, which the caller may step. */
  at(step: number): NarratedRun<State, Event> {
    const found = (this.#keyframes[Math.floor(step / STEPS_PER_KEYFRAME)] ?? this.#keyframes[0]).clone();
    for (const input of this.inputs.slice(found.run.steps, step)) found.step(input);
    return found;
  }
}
