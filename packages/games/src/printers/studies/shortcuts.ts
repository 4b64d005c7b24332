// Whether sparing oneself a part of the job still wins.
import { type Bot, quantile, type Study } from '@out-of-order/engine';
import { createCamper, createHoarder, createReckless } from '../bots/lazy.ts';
import type { PrintersState } from '../state.ts';
import { shareOfSeeds } from './sample.ts';

const LEAST_COST_PERCENT = 30;

const SHORTCUTS: readonly { bot: string; habit: string; createBot(state: PrintersState): Bot }[] = [
  { bot: 'reckless', habit: 'ignoring the interns', createBot: createReckless },
  { bot: 'camper', habit: 'giving up the farthest printer', createBot: createCamper },
  { bot: 'hoarder', habit: 'waiting for three to break', createBot: createHoarder },
];

export const shortcuts: Study<PrintersState> = {
  measure({ seeds, scores, scoresOf }) {
    const expert = quantile(scores.expert, 0.5);
    const played = SHORTCUTS.map((each) => ({ ...each, sorted: scoresOf(each.createBot, shareOfSeeds(seeds)) }));
    return {
      bots: Object.fromEntries(played.map(({ bot, sorted }) => [bot, sorted])),
      checks: played.map(({ habit, sorted }) => {
        const percent = 100 * (1 - quantile(sorted, 0.5) / expert);
        return {
          goal: `${habit} costs at least ${LEAST_COST_PERCENT}% of the expert's median`,
          measured: `${percent.toFixed(1)}%`,
          met: percent >= LEAST_COST_PERCENT,
        };
      }),
    };
  },
};
