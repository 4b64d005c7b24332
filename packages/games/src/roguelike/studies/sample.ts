// How the studies play their bots, and tell a difference from noise.
import type { Bot, Studied } from '@out-of-order/engine';
import type { RoguelikeState } from '../arcade.ts';
import { scoreOf } from '../score.ts';

export type CreateBot = (state: RoguelikeState) => Bot;

/** The expert is slow, so a study plays a share of the seeds. A shorter table keeps the `least` that show it. */
export function sampleSize({ seeds }: Studied<RoguelikeState>, oneSeedIn = 20, least = 60): number {
  return Math.max(Math.min(seeds, least), Math.ceil(seeds / oneSeedIn));
}

/** A bot's scores in the order of the seeds, so that two bots can be compared floor for floor. */
export function scoresBySeed(
  studied: Studied<RoguelikeState>,
  createBot: CreateBot,
  count = sampleSize(studied),
): number[] {
  const states: RoguelikeState[] = [];
  studied.scoresOf((state) => {
    states.push(state);
    return createBot(state);
  }, count);
  return states.map(scoreOf);
}

export function rising(scores: readonly number[]): number[] {
  return scores.toSorted((a, b) => a - b);
}

/** How far one mean lies above another, in per cent. */
export interface Gain {
  readonly percent: number;
  /** Twice the standard error. */
  readonly noise: number;
}

/** Both lists are in the order of the seeds. */
export function gainOver(base: readonly number[], scores: readonly number[]): Gain {
  const percents = scores.map((score, index) => (100 * (score - (base[index] as number))) / meanOf(base));
  const percent = meanOf(percents);
  const variance = meanOf(percents.map((each) => (each - percent) * (each - percent)));
  return { percent, noise: 2 * Math.sqrt(variance / (percents.length - 1)) };
}

export function printGain({ percent, noise }: Gain): string {
  return `${percent > 0 ? '+' : ''}${percent.toFixed(1)}% ± ${noise.toFixed(1)}`;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
