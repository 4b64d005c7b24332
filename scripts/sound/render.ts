import { Synthesiser, variation } from '../../apps/web/src/stage/sound/synthesiser.ts';
import { type Channels, SAMPLE_RATE } from './meter.ts';
import { lengthOf, type Score } from './scores.ts';

/** A new compressor holds everything down until it has settled. */
const SETTLING_SECONDS = 0.3;
/** Silence at each end, so that the shortest sound fills a window of the meter. */
const MARGIN_SECONDS = 0.2;
/** A note's nodes cost time from when they are made, so they are made shortly before it, as in a game. */
const BATCH_SECONDS = 0.5;

/** Plays a score through the game's synthesiser, in an offline context. */
export async function render(score: Score): Promise<Channels> {
  const start = SETTLING_SECONDS + MARGIN_SECONDS;
  const seconds = start + Math.max(0, ...score.map(({ sound, time }) => time + lengthOf(sound))) + MARGIN_SECONDS;
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const synthesiser = new Synthesiser(context);
  const batchOf = (time: number): number => Math.floor(time / BATCH_SECONDS);
  const batches = [...new Set(score.map(({ time }) => batchOf(time)))].map(async (batch) => {
    await context.suspend(SETTLING_SECONDS + batch * BATCH_SECONDS);
    for (const { sound, time, setting, pan, cause } of score)
      if (batchOf(time) === batch) synthesiser.voice(sound, start + time, setting, pan, cause ? variation() : 1);
    await context.resume();
  });
  const [buffer] = await Promise.all([context.startRendering(), ...batches]);
  return [0, 1].map((channel) => buffer.getChannelData(channel).subarray(SETTLING_SECONDS * SAMPLE_RATE));
}
