import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { columnOf } from '@out-of-order/games/roguelike';
import type { GameAudio } from '../../../play/game-client.ts';
import { clamp } from '../../../stage/maths.ts';
import { Music } from '../../../stage/sound/music.ts';
import type { Sound, Speaker } from '../../../stage/sound/speaker.ts';
import { ATTACK_SOUNDS, EVENT_SOUNDS, LULLABY, SNACK_SOUNDS } from './sounds.ts';
import { TUNE } from './tune.ts';

/** The music is at its most urgent with no energy, and calm from this much up. */
const CALM_ENERGY = 24;

export class NightAudio implements GameAudio<RoguelikeState, RoguelikeEvent> {
  readonly #speaker: Speaker;
  readonly #music: Music;
  /** However many machines do the same thing in a turn, it is heard once. */
  readonly #heard = new Set<Sound>();

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
    this.#music = new Music(speaker, TUNE);
  }

  react({ rules, level, player }: RoguelikeState, event: RoguelikeEvent, subject: number): void {
    const enemy = event.startsWith('enemy-') ? level.enemies[subject] : undefined;
    const snack = event === 'snack-taken' ? level.snacks[subject] : undefined;
    const sound = snack
      ? SNACK_SOUNDS[snack.kind]
      : enemy && event === 'enemy-attacked'
        ? ATTACK_SOUNDS[enemy.kind]
        : EVENT_SOUNDS[event];
    if (!enemy) this.#heard.clear();
    if (!sound || this.#heard.has(sound)) return;
    this.#heard.add(sound);
    this.#speaker.play(sound, 1.4 * (columnOf(rules, enemy?.tile ?? player) / (rules.columns - 1) - 0.5));
  }

  update({ energy }: RoguelikeState): void {
    this.#music.keepPlaying(clamp(1 - energy / CALM_ENERGY));
  }

  end(): void {
    this.#music.rewind();
    this.#speaker.play(LULLABY);
  }
}
