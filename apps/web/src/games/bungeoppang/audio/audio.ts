import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { donenessOf, hasWon, isOnTheHeat } from '@out-of-order/games/bungeoppang';
import type { GameAudio } from '../../../play/game-client.ts';
import { highest } from '../../../stage/maths.ts';
import { Music } from '../../../stage/sound/music.ts';
import type { Sound, Speaker } from '../../../stage/sound/speaker.ts';
import { MOULDS_ACROSS } from '../layout.ts';
import type { Views } from '../mechanics/view.ts';
import { APPLAUSE, SHUTTER, sizzle, TICK } from './sounds.ts';
import { TUNE } from './tune.ts';

const CRACKLE_EVERY = 5;
const HURRY_FOR = seconds(10);

export class StallAudio implements GameAudio<StallState, StallEvent> {
  readonly #speaker: Speaker;
  readonly #views: Views;
  readonly #music: Music;
  #crackledAt = 0;
  #secondsLeft = 0;

  constructor(speaker: Speaker, views: Views) {
    this.#views = views;
    this.#speaker = speaker;
    this.#music = new Music(speaker, TUNE);
  }

  react(state: StallState, event: StallEvent, subject: number, amount: number): void {
    // Moulds and customers both stand four abreast.
    const play = (sound: Sound, from?: number): void =>
      this.#speaker.play(sound, from === undefined ? 0 : ((from % MOULDS_ACROSS) - 1.5) * 0.4);
    this.#views.sound(state, play, event, subject, amount);
  }

  update({ moulds, rules, step }: StallState): void {
    this.#music.keepPlaying(step / rules.length);

    const secondsLeft = Math.ceil((rules.length - step) / STEPS_PER_SECOND);
    if (rules.length - step <= HURRY_FOR && secondsLeft !== this.#secondsLeft) this.#speaker.play(TICK);
    this.#secondsLeft = secondsLeft;

    if (Math.abs(step - this.#crackledAt) < CRACKLE_EVERY) return;
    this.#crackledAt = step;
    const hot = moulds.filter(isOnTheHeat);
    if (hot.length === 0) return;
    this.#speaker.play(
      sizzle(
        hot.length / moulds.length,
        highest(hot.map((mould) => Math.max(0, donenessOf(mould)))) / rules.windows.burntAt,
      ),
    );
  }

  end(state: StallState): void {
    this.#music.rewind();
    this.#speaker.play(hasWon(state) ? APPLAUSE : SHUTTER);
  }
}
