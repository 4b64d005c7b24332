import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { columnOf } from '@out-of-order/games/roguelike';
import type { GameAudio } from '../../../play/game-client.ts';
import { clamp } from '../../../stage/maths.ts';
import { Music, type Tune } from '../../../stage/sound/music.ts';
import type { Sound, Speaker } from '../../../stage/sound/speaker.ts';
import type { Views } from '../mechanics/view.ts';
import { EVENT_SOUNDS, LULLABY } from './sounds.ts';

/** The music is at its most urgent with no energy, and calm from this much up. */
const CALM_ENERGY = 24;

export class NightAudio implements GameAudio<RoguelikeState, RoguelikeEvent> {
  readonly #speaker: Speaker;
  readonly #views: Views;
  readonly #music: Music;
  /** However many machines do the same thing in a turn, it is heard once. */
  readonly #heard = new Set<Sound>();

  constructor(speaker: Speaker, views: Views, tune: Tune) {
    this.#views = views;
    this.#speaker = speaker;
    this.#music = new Music(speaker, tune);
  }

  react(state: RoguelikeState, event: RoguelikeEvent, subject: number, amount: number): void {
    const { rules, player } = state;
    const play = (sound: Sound, tile = player): void => {
      if (this.#heard.has(sound)) return;
      this.#heard.add(sound);
      this.#speaker.play(sound, 1.4 * (columnOf(rules, tile) / (rules.columns - 1) - 0.5));
    };
    if (!event.startsWith('enemy-')) this.#heard.clear();
    const sound = EVENT_SOUNDS[event];
    if (sound) play(sound);
    this.#views.sound(state, play, event, subject, amount);
  }

  update({ energy }: RoguelikeState): void {
    this.#music.keepPlaying(clamp(1 - energy / CALM_ENERGY));
  }

  end(_state: RoguelikeState): void {
    this.#music.rewind();
    this.#speaker.play(LULLABY);
  }
}
