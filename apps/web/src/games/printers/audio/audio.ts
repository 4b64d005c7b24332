import { seconds } from '@out-of-order/engine';
import { type Point, type PrintersEvent, type PrintersState, queueShare, TILE } from '@out-of-order/games/printers';
import type { GameAudio } from '../../../play/game-client.ts';
import { Music } from '../../../stage/sound/music.ts';
import type { Speaker } from '../../../stage/sound/speaker.ts';
import { ARRIVAL_SOUNDS, HAPPENING_SOUNDS } from './overtime-sounds.ts';
import { ALARM, EVENT_SOUNDS, FLOOD, FOOTSTEP } from './sounds.ts';
import { TUNE } from './tune.ts';

const ALARM_FROM = 0.85;
const WIDEST_PAN = 0.8;
const FOOTSTEP_EVERY = 0.9 * TILE;

export class PrintersAudio implements GameAudio<PrintersState, PrintersEvent> {
  readonly #speaker: Speaker;
  readonly #music: Music;
  readonly #lastFootstep = { x: 0, z: 0 };
  #nextAlarmAt = 0;

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
    this.#music = new Music(speaker, TUNE);
  }

  react(state: PrintersState, event: PrintersEvent, subject: number): void {
    const { printers, interns, player, overtime } = state;
    const colleague = event.startsWith('colleague-') ? overtime?.colleagues[subject] : undefined;
    const sources = event.startsWith('printer-') ? printers : event.startsWith('intern-') ? interns : [];
    const pan = panOf(state, colleague ?? sources[subject] ?? player);
    this.#speaker.play(EVENT_SOUNDS[event], pan);
    if (event === 'colleague-announced' && colleague) this.#speaker.play(ARRIVAL_SOUNDS[colleague.kind], pan);
    if (event === 'happening-began' && overtime) this.#speaker.play(HAPPENING_SOUNDS[overtime.happening.kind]);
  }

  update(state: PrintersState): void {
    const { player, step } = state;
    const tension = queueShare(state);
    this.#music.keepPlaying(tension);
    if (Math.hypot(player.x - this.#lastFootstep.x, player.z - this.#lastFootstep.z) > FOOTSTEP_EVERY) {
      Object.assign(this.#lastFootstep, { x: player.x, z: player.z });
      this.#speaker.play(FOOTSTEP, panOf(state, player));
    }
    if (tension >= ALARM_FROM && step >= this.#nextAlarmAt) {
      this.#nextAlarmAt = step + seconds(1);
      this.#speaker.play(ALARM);
    }
  }

  end(): void {
    this.#music.rewind();
    this.#nextAlarmAt = 0;
    this.#speaker.play(FLOOD);
  }
}

/** Left to right on screen runs from the floor's front left corner to its back right one. */
function panOf({ floor }: PrintersState, { x, z }: Readonly<Point>): number {
  const across = ((x - z) / TILE + floor.rows) / (floor.columns + floor.rows);
  return (across * 2 - 1) * WIDEST_PAN;
}
