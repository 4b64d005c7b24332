// Everything that there is to hear.
import { cheapest, type Replay } from '@out-of-order/engine';
import type { GameClient } from '../../apps/web/src/play/game-client.ts';
import { WATCHED_STEP_MS } from '../../apps/web/src/play/step-clock.ts';
import { range } from '../../apps/web/src/stage/maths.ts';
import type { Sound, Tone } from '../../apps/web/src/stage/sound/synthesiser.ts';
import { EFFECTS, sitesOf, TUNES } from './found.ts';
import {
  busiestMoment,
  excerpt,
  loopsOf,
  type Note,
  type Score,
  scoreReplay,
  scoreTune,
  tensionsOf,
} from './scores.ts';

export interface Piece {
  /** It begins with the game, or with `shared`, and a slash. */
  readonly name: string;
  readonly kind: 'effect' | 'tune' | 'play' | 'pile-up';
  readonly tension?: number;
  /** For a tune, how many sixteenths each layer lasts. */
  readonly loops?: readonly number[];
  readonly score: Score;
}

/** How long a step lasts, in seconds. */
const USUAL = { 'real-time': WATCHED_STEP_MS['real-time'] / 1000, 'turn-based': WATCHED_STEP_MS['turn-based'] / 1000 };
/** The viewer is heard at up to twice the speed, and a quick player takes ten turns a second. */
const FASTEST = { 'real-time': USUAL['real-time'] / 2, 'turn-based': 0.1 };

const PLAY = { excerpts: 12, seconds: 2.5 };
const PILE_UPS = { count: 2, secondsBefore: 0.7, seconds: 1.3 };

export function declaredPieces(): Piece[] {
  return [
    ...[...EFFECTS].map(([sound, name]) => effect(name, sound)),
    ...[...TUNES].flatMap(([tune, name]) =>
      tensionsOf(tune).map(
        (tension): Piece => ({
          name: `${name}@${tension}`,
          kind: 'tune',
          tension,
          loops: loopsOf(tune),
          score: scoreTune(tune, tension),
        }),
      ),
    ),
  ];
}

/** What only play can show: the effects that are worked out as it goes, the whole mix, and its worst moments. */
export function playedPieces(id: string, runs: readonly { client: GameClient; replay: Replay }[]): Piece[] {
  const usual = runs.map(({ client, replay }) => scoreReplay(client, replay, USUAL));
  const fastest = runs.map(({ client, replay }) => scoreReplay(client, replay, FASTEST));
  return [
    ...computedEffects(id, usual.flat()),
    { name: `${id}/play`, kind: 'play', score: sampleOf(usual) },
    ...pileUps(`${id}/sharpest-pile-up`, [...usual, ...fastest], 0.1, ({ volume }) => volume),
    ...pileUps(`${id}/loudest-pile-up`, [...usual, ...fastest], 0.4, energyOf),
  ];
}

/** The weights only estimate which moment is worst, so the busiest of more than one run is rendered. */
function pileUps(name: string, runs: readonly Score[], seconds: number, weigh: (tone: Tone) => number): Piece[] {
  return runs
    .map((score) => ({ score, ...busiestMoment(score, seconds, weigh) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, PILE_UPS.count)
    .map(({ score, time }, place) => ({
      name: `${name}-${place + 1}`,
      kind: 'pile-up',
      score: excerpt(score, time - PILE_UPS.secondsBefore, PILE_UPS.seconds),
    }));
}

function effect(name: string, sound: Sound): Piece {
  return { name, kind: 'effect', score: [{ sound, time: 0 }] };
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const energyOf = ({ volume, length }: Tone): number => volume ** 2 * length;
const strength = ({ sound }: Note): number => sum(sound.map(energyOf));
const height = ({ sound }: Note): number => sum(sound.map(({ pitch }) => pitch));

/** Of the sounds made at the same sites: the weakest, strongest, lowest and highest. Each is named after its cause. */
function computedEffects(game: string, notes: readonly Note[]): Piece[] {
  const families = new Map<string, Note[]>();
  for (const note of notes) {
    if (!note.cause || EFFECTS.has(note.sound) || note.sound.length === 0) continue;
    const key = sitesOf(note.sound).join();
    if (!families.has(key)) families.set(key, []);
    families.get(key)?.push(note);
  }
  const extremes = [...families.values()].flatMap((family) => [
    ...new Set(
      [strength, height].flatMap((measure) =>
        [1, -1].flatMap((sign) => cheapest(family, (note) => sign * measure(note)) ?? []),
      ),
    ),
  ]);
  return extremes.map(({ sound, cause }, index) => {
    const earlier = extremes.slice(0, index).filter((each) => each.cause === cause).length;
    return effect(`${game}/on-${cause}-${earlier + 1}`, sound);
  });
}

/** Short stretches of the runs, joined up. They are spread evenly from calm to busy, so that a few stand for all. */
function sampleOf(runs: readonly Score[]): Score {
  const { excerpts, seconds } = PLAY;
  const stretches = runs
    .flatMap((score) =>
      range(Math.floor((score.at(-1)?.time ?? 0) / seconds)).map((index) => excerpt(score, index * seconds, seconds)),
    )
    .map((score) => ({ score, strength: sum(score.map(strength)) }))
    .sort((a, b) => a.strength - b.strength);
  return range(excerpts).flatMap((index) => {
    const { score = [] } = stretches[Math.floor((stretches.length * (index + 0.5)) / excerpts)] ?? {};
    return excerpt(score, 0, seconds, index * seconds);
  });
}
