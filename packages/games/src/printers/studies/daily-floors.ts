// Whether one day's floor is as hard as the next.
import { findRules, formatSteps, ignoreEvents, quantile, type Study } from '@out-of-order/engine';
import { createExpert } from '../bots/expert.ts';
import { printers } from '../game.ts';
import type { Rules } from '../state.ts';
import { shareOfSeeds } from './sample.ts';

const RUNS_PER_FLOOR = 25;
const SEEDS_PER_FLOOR = 10;
const MOST_SPREAD_PERCENT = 25;

/** A day's seed sets its floor and its breakdowns at once, so each floor is played again with other seeds. */
export const dailyFloors: Study<unknown> = {
  measure({ variant, rules: version, seeds }) {
    const found = findRules(printers, { variant, rules: version });
    if (!found.valid) throw new RangeError(found.reason);
    const count = Math.max(2, Math.ceil(shareOfSeeds(seeds) / SEEDS_PER_FLOOR));
    const medians = Array.from({ length: count }, (_, index) =>
      expertMedianOn(printers.start(found.rules, { seed: index + 1, daily: true }).rules),
    ).sort((a, b) => a - b);
    const [hardest, easiest] = [quantile(medians, 0), quantile(medians, 1)];
    const percent = 100 * (easiest / hardest - 1);
    return {
      bots: { 'expert, by daily floor': medians },
      checks: [
        {
          goal: `the expert's medians on ${count} daily floors lie within ${MOST_SPREAD_PERCENT}% of each other`,
          measured: `${formatSteps(hardest)} to ${formatSteps(easiest)}, ${percent.toFixed(1)}%`,
          met: percent <= MOST_SPREAD_PERCENT,
        },
      ],
    };
  },
};

function expertMedianOn(rules: Rules): number {
  const scores = Array.from({ length: RUNS_PER_FLOOR }, (_, index) => {
    const state = printers.start(rules, { seed: index + 1, daily: false });
    const expert = createExpert(state);
    while (!printers.isOver(state) && state.step < rules.stepCap) printers.step(state, expert(), ignoreEvents);
    return printers.score(state);
  });
  return quantile(
    scores.sort((a, b) => a - b),
    0.5,
  );
}
