import { seconds } from '@out-of-order/engine';
import {
  type Floor,
  type Point,
  type PrintersEvent,
  type PrintersState,
  queueShare,
  TILE,
} from '@out-of-order/games/printers';
import type { GameAudio } from '../../../play/game-client.ts';
import type { CameraAngle } from '../../../stage/camera-angle.ts';
import { cos, sin } from '../../../stage/maths.ts';
import { Music, type Tune } from '../../../stage/sound/music.ts';
import type { Sound, Speaker, Tone } from '../../../stage/sound/speaker.ts';
import { ISOMETRIC } from '../camera.ts';
import type { Views } from '../mechanics/view.ts';

const ALARM_FROM = 0.85;
/** The music is at least this frantic in a wave's rush, however empty the queue. */
const RUSH_TENSION = 0.7;
/** The gauge has this many marks, and a note sounds as the queue falls past each. */
const MARKS = 40;
const WIDEST_PAN = 0.8;
const FOOTSTEP_EVERY = 0.9 * TILE;

const FOOTSTEP: Sound = [{ wave: 'noise', pitch: 520, slideTo: 260, length: 0.045, volume: 0.28 }];

/** The notes climb as the queue falls, so a comeback is heard as one rising run. */
const drainNote = (mark: number): Sound => [
  { wave: 'sine', pitch: 2093 * 2 ** (-mark / 24), length: 0.12, volume: 0.13 },
];

const ALARM: Sound = [
  { wave: 'square', pitch: 988, length: 0.09, volume: 0.15 },
  { wave: 'square', pitch: 988, delay: 0.14, length: 0.09, volume: 0.15 },
];

/** An avalanche of paper under a sad trombone. */
const FLOOD: Sound = [
  { wave: 'noise', pitch: 5000, slideTo: 900, length: 2, volume: 0.24, attack: 0.4 },
  ...[233, 220, 208].map(
    (pitch, note): Tone => ({
      wave: 'sawtooth',
      pitch,
      delay: 0.3 + note * 0.3,
      length: 0.4,
      volume: 0.1,
      attack: 0.04,
    }),
  ),
  { wave: 'sawtooth', pitch: 196, slideTo: 165, delay: 1.2, length: 1.1, volume: 0.11, attack: 0.04 },
];

/** The music and the sounds that every floor has. Each mechanic's view has its own. */
export class PrintersAudio implements GameAudio<PrintersState, PrintersEvent> {
  readonly #speaker: Speaker;
  readonly #views: Views;
  readonly #camera: Pick<CameraAngle, 'yaw'>;
  readonly #tune: Tune;
  readonly #music = new Map<Tune, Music>();
  /** By seat. */
  readonly #lastFootsteps: Point[] = [];
  #nextAlarmAt = 0;
  #mark = 0;

  constructor(speaker: Speaker, views: Views, tune: Tune, camera: Pick<CameraAngle, 'yaw'> = ISOMETRIC) {
    this.#camera = camera;
    this.#speaker = speaker;
    this.#views = views;
    this.#tune = tune;
  }

  react(state: PrintersState, event: PrintersEvent, subject: number, amount: number): void {
    const play = (sound: Sound, from?: Readonly<Point>): void =>
      this.#speaker.play(sound, from && panOf(state.floor, from, this.#camera.yaw));
    this.#views.sound(state, play, event, subject, amount);
  }

  update(state: PrintersState): void {
    const { players, step } = state;
    const tension = queueShare(state);
    this.#playMusic(state, this.isRushed(state) ? Math.max(tension, RUSH_TENSION) : tension);
    this.#soundDrain(tension);
    for (const { x, z, seat } of players) {
      const last = this.#lastFootsteps[seat];
      if (last && Math.hypot(x - last.x, z - last.z) <= FOOTSTEP_EVERY) continue;
      this.#lastFootsteps[seat] = { x, z };
      this.#speaker.play(FOOTSTEP, panOf(state.floor, { x, z }, this.#camera.yaw));
    }
    if (tension >= ALARM_FROM && step >= this.#nextAlarmAt) {
      this.#nextAlarmAt = step + seconds(1);
      this.#speaker.play(ALARM);
    }
  }

  end(state: PrintersState): void {
    for (const music of this.#music.values()) music.rewind();
    this.#nextAlarmAt = 0;
    this.#mark = 0;
    this.#speaker.play(this.endingOf(state));
  }

  protected isRushed({ wave }: PrintersState): boolean {
    return wave?.status === 'rush';
  }

  protected endingOf(_state: PrintersState): Sound {
    return FLOOD;
  }

  #playMusic(state: PrintersState, usualTension: number): void {
    const own = this.#views.listedIn(state).find(({ music }) => music)?.music;
    const [tune, tension] = own ? [own.tune, own.tensionOf(state)] : [this.#tune, usualTension];
    const music = this.#music.get(tune) ?? new Music(this.#speaker, tune);
    this.#music.set(tune, music);
    if (tension !== undefined) music.keepPlaying(tension);
  }

  #soundDrain(share: number): void {
    const mark = Math.floor(share * MARKS);
    if (mark === this.#mark - 1) this.#speaker.play(drainNote(mark));
    this.#mark = mark;
  }
}

/** Left to right on screen runs from the floor's front left corner to its back right one. */
function panOf({ columns, rows }: Floor, { x, z }: Readonly<Point>, yaw: number): number {
  const across = ((x / TILE) * cos(yaw) + (rows - z / TILE) * sin(yaw)) / (columns * cos(yaw) + rows * sin(yaw));
  return (across * 2 - 1) * WIDEST_PAN;
}
