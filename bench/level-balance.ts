// The goals that every shift and lunch of Career is held to.
import { DEPARTMENTS, type Level, quantile, type ScoresBySkill, starsFor } from '@out-of-order/engine';
import type { Check } from './report.ts';

/** How often the novice earns a star, from the first department to the last. */
const NOVICE_PERCENT = { first: 90, last: 40, leeway: 8 };
const ALMOST_NEVER_PERCENT = 2;
const MOST_SPREAD_PERCENT = 25;
export const LEAST_COST_OF_AVOIDING_PERCENT = 15;

export function checkStars(level: Level, version: number, { idle, novice, expert }: ScoresBySkill): Check[] {
  const percentWith = (stars: number, scores: readonly number[]): number =>
    (100 * scores.filter((score) => starsFor(level, version, score) >= stars).length) / scores.length;
  const rate = (goal: string, percent: number, isMet: (percent: number) => boolean): Check => ({
    goal,
    measured: `${percent.toFixed(0)}%`,
    met: isMet(percent),
  });
  const { first, last, leeway } = NOVICE_PERCENT;
  const wanted = first + ((last - first) * DEPARTMENTS.indexOf(level.department)) / (DEPARTMENTS.length - 1);
  const star = rate(
    `the novice earns a star in ${wanted}% of runs, give or take ${leeway}`,
    percentWith(1, novice),
    (percent) => Math.abs(percent - wanted) <= leeway,
  );
  return [
    rate('the idle bot earns no star', percentWith(1, idle), (percent) => percent === 0),
    { ...star, measured: `${star.measured}; ${wanted}% reach ${quantile(novice, 1 - wanted / 100)}` },
    rate(
      `the novice earns three in at most ${ALMOST_NEVER_PERCENT}%`,
      percentWith(3, novice),
      (percent) => percent <= ALMOST_NEVER_PERCENT,
    ),
    rate('the expert earns three more often than not', percentWith(3, expert), (percent) => percent > 50),
    rate(
      `the expert's 90th percentile is within ${MOST_SPREAD_PERCENT}% of the 10th`,
      100 * (quantile(expert, 0.9) / quantile(expert, 0.1) - 1),
      (percent) => percent <= MOST_SPREAD_PERCENT,
    ),
  ];
}
