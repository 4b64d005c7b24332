import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { hasWon, isOnTheHeat } from '@out-of-order/games/bungeoppang';
import type { GameAudio } from '../../../play/game-client.ts';
import { highest } from '../../../stage/maths.ts';
import { Music } from '../../../stage/sound/music.ts';
import type { Speaker } from '../../../stage/sound/speaker.ts';
import { MOULDS_ACROSS } from '../layout.ts';
import { APPLAUSE, EVENT_SOUNDS, GREETINGS, SHUTTER, SPARKLE, sizzle, streakChime, TICK } from './sounds.ts';
import { TUNE } from './tune.ts';

const CRACKLE_EVERY = 5;
const HURRY_FOR = seconds(10);

export class StallAudio implements GameAudio<StallState, StallEvent> {
  readonly #speaker: Speaker;
  readonly #music: Music;
  #crackledAt = 0;
  #secondsLeft = 0;

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
    this.#music = new Music(speaker, TUNE);
  }

  react({ bag, customers }: StallState, event: StallEvent, subject: number, amount: number): void {
    const isPerfect =
      (event === 'bread-flipped' && amount === 1) || (event === 'bread-bagged' && bag[amount]?.isPerfect);
    const sound = EVENT_SOUNDS[event];
    // Moulds and customers both stand four abreast.
    const pan =
      event === 'filling-selected' || event === 'target-reached' ? 0 : ((subject % MOULDS_ACROSS) - 1.5) * 0.4;
    if (sound) this.#speaker.play(isPerfect ? [...sound, ...SPARKLE] : sound, pan);
    if (event === 'customer-arrived') this.#speaker.play(GREETINGS[customers[subject]?.kind ?? 'colleague'], pan);
    if (event === 'streak-grew') this.#speaker.play(streakChime(subject));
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
      sizzle(hot.length / moulds.length, highest(hot.map(({ cookingTime }) => cookingTime)) / rules.windows.burntAt),
    );
  }

  end(state: StallState): void {
    this.#music.rewind();
    this.#speaker.play(hasWon(state) ? APPLAUSE : SHUTTER);
  }
}
