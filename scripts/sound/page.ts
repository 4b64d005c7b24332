// Runs in the browser, with the instrumented client: renders and measures.
import type { Replay } from '@out-of-order/engine';
import type { GameEntry } from '../../apps/web/src/play/game-client.ts';
import { sitesOf } from './found.ts';
import { bandLevels, type Channels, loudness, onPhone, truePeak } from './meter.ts';
import { declaredPieces, type Piece, playedPieces } from './programme.ts';
import { render } from './render.ts';

export interface Reading extends Omit<Piece, 'score'> {
  /** In decibels below clipping. */
  readonly peak: number;
  /** In LUFS: momentary for an effect or a pile-up, and otherwise integrated. */
  readonly loudness: number;
  readonly loudnessOnPhone: number;
  /** In each band: the most that an effect reaches, or what a tune at full tension is under for 75% of its time. */
  readonly bands: readonly number[];
  readonly sites: readonly string[];
}

/** Noise and chance are the same on every run. */
function seedChance(): void {
  let state = 1;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export async function listPieces(catalogue: readonly GameEntry[], replays: readonly Replay[]): Promise<Piece[]> {
  seedChance();
  const played = catalogue.map(async (entry) => {
    const own = replays.filter(({ game }) => game === entry.id);
    return playedPieces(
      entry.id,
      await Promise.all(own.map(async (replay) => ({ client: await entry.load(replay.variant), replay }))),
    );
  });
  return [...declaredPieces(), ...(await Promise.all(played)).flat()];
}

function hear({ score }: Piece): Promise<Channels> {
  seedChance();
  return render(score);
}

export async function measure(piece: Piece): Promise<Reading> {
  const { score, ...about } = piece;
  const channels = await hear(piece);
  const window = piece.kind === 'effect' || piece.kind === 'pile-up' ? 'momentary' : 'integrated';
  // Effects and tunes are rendered in the middle, so one channel says all.
  const [isAlone, left] = [piece.kind === 'effect' || piece.kind === 'tune', channels.slice(0, 1)];
  return {
    ...about,
    peak: truePeak(channels),
    loudness: loudness(channels)[window],
    loudnessOnPhone: loudness(onPhone(channels))[window],
    bands: piece.kind === 'effect' ? bandLevels(left, 1) : piece.tension === 1 ? bandLevels(left, 0.75) : [],
    sites: isAlone ? sitesOf(score.flatMap(({ sound }) => sound)) : [],
  };
}

/** Left and right by turns, as 32-bit floats in base 64. */
export async function samplesOf(piece: Piece): Promise<string> {
  const channels = await hear(piece);
  const samples = new Float32Array(2 * (channels[0]?.length ?? 0)).map(
    (_, index) => channels[index % 2]?.[index >> 1] ?? 0,
  );
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((resolve) => reader.addEventListener('load', resolve));
  return String(reader.result).replace(/^.*,/, '');
}
