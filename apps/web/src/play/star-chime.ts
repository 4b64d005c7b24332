import type { Sound, Speaker } from '../stage/sound/speaker.ts';
import { arpeggio } from './cues.ts';

/** Each is longer and higher than the last. */
const CHIMES: readonly Sound[] = [
  arpeggio([1047, 1319, 1568], 0.07, 0.2),
  arpeggio([1047, 1319, 1568, 2093], 0.07, 0.2),
  arpeggio([1047, 1319, 1568, 2093, 1568, 2093, 2637], 0.07, 0.2),
];

/** Sounds each of a level's stars as the score reaches it. */
export class StarChime {
  readonly #speaker: Pick<Speaker, 'play'>;
  /** Undefined at first, since a run that is taken over may begin with stars. */
  #stars: number | undefined;

  constructor(speaker: Pick<Speaker, 'play'>) {
    this.#speaker = speaker;
  }

  /** Call it every frame, with the stars that the score has earned. */
  follow(stars: number): void {
    const chime = stars - 1 === this.#stars && CHIMES[stars - 1];
    if (chime) this.#speaker.play(chime);
    this.#stars = stars;
  }
}
