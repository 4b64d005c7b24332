import { lerp } from '../maths.ts';
import type { Sound, Speaker } from './speaker.ts';

export interface Layer {
  /** It plays from this tension up. Tension runs from 0 to 1. */
  readonly from: number;
  /** A note such as `F#4`, or a dot for a rest, for each sixteenth. It repeats. Bar lines are for the reader. */
  readonly notes: string;
  voice(pitch: number): Sound;
}

export interface Tune {
  /** Beats a minute. */
  readonly tempo: { readonly calm: number; readonly frantic: number };
  readonly layers: readonly Layer[];
}

/** Far enough ahead to ride out a slow frame. */
const LOOKAHEAD_SECONDS = 0.2;

export function pitchOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new RangeError(`"${note}" is not a note.`);
  const semitone = 'C D EF G A B'.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

export const sixteenthsIn = (notes: string): string[] => notes.trim().split(/[\s|]+/);

/** Plays a tune for as long as `keepPlaying` is called every frame. */
export class Music {
  readonly #speaker: Pick<Speaker, 'now' | 'schedule'>;
  readonly #tempo: Tune['tempo'];
  readonly #layers: readonly { from: number; sounds: readonly (Sound | undefined)[] }[];
  #sixteenth = 0;
  #nextAt = 0;

  constructor(speaker: Pick<Speaker, 'now' | 'schedule'>, { tempo, layers }: Tune) {
    this.#speaker = speaker;
    this.#tempo = tempo;
    this.#layers = layers.map(({ from, notes, voice }) => ({
      from,
      sounds: sixteenthsIn(notes).map((note) => (note === '.' ? undefined : voice(pitchOf(note)))),
    }));
  }

  rewind(): void {
    this.#sixteenth = 0;
  }

  keepPlaying(tension: number): void {
    const { now } = this.#speaker;
    if (now === undefined) return;
    this.#nextAt = Math.max(this.#nextAt, now);
    for (; this.#nextAt < now + LOOKAHEAD_SECONDS; this.#sixteenth++) {
      for (const { from, sounds } of this.#layers) {
        const sound = sounds[this.#sixteenth % sounds.length];
        if (sound && tension >= from) this.#speaker.schedule(sound, this.#nextAt);
      }
      this.#nextAt += 60 / lerp(this.#tempo.calm, this.#tempo.frantic, tension) / 4;
    }
  }
}
