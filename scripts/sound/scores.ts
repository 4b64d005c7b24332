// What is played when: by a tune, and by a game as a replay runs through its own audio.
import { everyStep, type Pace, type Replay, Run } from '@out-of-order/engine';
import type { GameAudio, GameClient } from '../../apps/web/src/play/game-client.ts';
import { lerp } from '../../apps/web/src/stage/maths.ts';
import { Music, sixteenthsIn, type Tune } from '../../apps/web/src/stage/sound/music.ts';
import type { Speaker } from '../../apps/web/src/stage/sound/speaker.ts';
import type { Sound, Tone } from '../../apps/web/src/stage/sound/synthesiser.ts';

export interface Note {
  readonly sound: Sound;
  readonly time: number;
  readonly pan?: number;
  /** For an effect: the event that played it, or `update` or `end`. */
  readonly cause?: string;
  /** The player's volume, if it is not full. */
  readonly setting?: number;
}

/** In order of time. */
export type Score = readonly Note[];

/** Takes the speaker's place, and writes down what it is asked to play. */
class Scribe implements Pick<Speaker, 'now' | 'play' | 'schedule'> {
  now = 0;
  cause = '';
  readonly notes: Note[] = [];

  play(sound: Sound, pan = 0): void {
    this.notes.push({ sound, time: this.now, pan, cause: this.cause });
  }

  schedule(sound: Sound, time: number): void {
    this.notes.push({ sound, time });
  }
}

export const lengthOf = (sound: Sound): number =>
  Math.max(0, ...sound.map(({ delay = 0, length }) => delay + 1.5 * length));

/** Each tension at which a layer joins in, and both ends. */
export const tensionsOf = ({ layers }: Tune): number[] =>
  [...new Set([0, 1, ...layers.map(({ from }) => from)])].sort((a, b) => a - b);

export const loopsOf = ({ layers }: Tune): number[] => layers.map(({ notes }) => sixteenthsIn(notes).length);

/** At either end of its tension, once through and a beat more, so that the seam is there too. Between them, two bars. */
export function scoreTune(tune: Tune, tension: number): Score {
  const sixteenths = tension === 0 || tension === 1 ? Math.max(...loopsOf(tune)) + 4 : 32;
  const seconds = (sixteenths * 15) / lerp(tune.tempo.calm, tune.tempo.frantic, tension);
  const scribe = new Scribe();
  const music = new Music(scribe, tune);
  for (; scribe.now < seconds; scribe.now += 0.1) music.keepPlaying(tension);
  return scribe.notes.filter(({ time }) => time < seconds);
}

export function scoreReplay(client: GameClient, replay: Replay, stepSeconds: Readonly<Record<Pace, number>>): Score {
  const scribe = new Scribe();
  const audio: GameAudio = client.createAudio(scribe as unknown as Speaker);
  const run = new Run(client.game, replay);
  const seconds = stepSeconds[client.game.pace];
  const frames = Math.ceil(seconds * 60 - 0.01);
  for (const input of everyStep(replay.inputs)) {
    run.step(input, (event, subject = 0, amount = 0) => {
      scribe.cause = event;
      audio.react(run.state, event, subject, amount);
    });
    if (run.isOver) break;
    scribe.cause = 'update';
    for (let frame = 0; frame < frames; frame++, scribe.now += seconds / frames) audio.update(run.state);
  }
  scribe.cause = 'end';
  audio.end(run.state);
  return scribe.notes.sort((a, b) => a.time - b.time);
}

/** The notes that begin in a stretch, moved to begin at `at`. */
export function excerpt(score: Score, from: number, seconds: number, at = 0): Score {
  return score
    .filter(({ time }) => time >= from && time < from + seconds)
    .map((note) => ({ ...note, time: note.time - from + at }));
}

/** The stretch of about so many seconds in which the tones that start weigh most. */
export function busiestMoment(
  score: Score,
  seconds: number,
  weigh: (tone: Tone) => number,
): { time: number; weight: number } {
  const weights = new Map<number, number>();
  const lastPlayed = new Map<Sound, number>();
  for (const { sound, time } of score) {
    // The synthesiser plays a sound once, however often it is asked for in one moment.
    if (lastPlayed.get(sound) === time) continue;
    lastPlayed.set(sound, time);
    for (const tone of sound) {
      const half = Math.floor((time + (tone.delay ?? 0)) / (seconds / 2));
      // The stretches overlap by half, so that no pile-up is split between two.
      for (const each of [half - 1, half]) weights.set(each, (weights.get(each) ?? 0) + weigh(tone));
    }
  }
  const [half, weight] = [...weights].reduce((most, each) => (each[1] > most[1] ? each : most), [0, 0]);
  return { time: (half * seconds) / 2, weight };
}
