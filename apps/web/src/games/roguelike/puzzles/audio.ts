import type { PuzzleEvent, PuzzleState, RoguelikeEvent } from '@out-of-order/games/roguelike';
import { hasEscaped } from '@out-of-order/games/roguelike';
import type { Sound, Speaker, Tone } from '../../../stage/sound/speaker.ts';
import { NightAudio } from '../audio/audio.ts';
import type { Views } from '../mechanics/view.ts';
import { THINKING } from './tune.ts';

/** A step, played backwards. */
const BACK_STEP: Sound = [
  { wave: 'noise', pitch: 500, slideTo: 2400, length: 0.07, volume: 0.2, attack: 0.05 },
  { wave: 'sine', pitch: 700, slideTo: 390, delay: 0.04, length: 0.11, volume: 0.34 },
];

/** A tape that is wound back. */
const REWIND: Sound = [1175, 988, 784, 659, 523, 392].map(
  (pitch, note): Tone => ({
    wave: 'triangle',
    pitch,
    slideTo: pitch * 1.3,
    delay: note * 0.045,
    length: 0.07,
    volume: 0.24,
  }),
);

export class PuzzleAudio extends NightAudio {
  readonly #speaker: Speaker;

  constructor(speaker: Speaker, views: Views) {
    super(speaker, views, THINKING);
    this.#speaker = speaker;
  }

  override react(state: PuzzleState, event: PuzzleEvent, subject: number, amount: number): void {
    super.react(state, event as RoguelikeEvent, subject, amount);
  }

  rewind(moves: number): void {
    this.#speaker.play(moves > 1 ? REWIND : BACK_STEP);
  }

  /** The lift has a sound of its own. */
  override end(state: PuzzleState): void {
    if (!hasEscaped(state)) super.end(state);
  }
}
