// How a run feels from the queue's side: how long it lies nearly empty, and how often it is clawed back.
import { type Bot, quantile, type Study } from '@out-of-order/engine';
import { createExpert } from '../bots/expert.ts';
import { queueShare } from '../mechanics/queue.ts';
import type { PrintersState } from '../state.ts';
import { shareOfSeeds } from './sample.ts';

const SLACK_BELOW = 0.1;
const COMEBACK = 0.25;
const MOST_SLACK_PERCENT = 45;
const FEWEST_COMEBACKS = 4;

/** The share of a run's steps in which the queue was under a tenth full. `levels` has one for each step, from 0 to 1. */
export function slackOf(levels: readonly number[]): number {
  return levels.filter((level) => level < SLACK_BELOW).length / levels.length;
}

/** Falls of a quarter of the gauge or more. A long fall counts once: the queue must rise as far again before the next. */
export function comebacksOf(levels: readonly number[]): number {
  let comebacks = 0;
  let isFalling = false;
  let turningPoint = 0;
  for (const level of levels) {
    turningPoint = isFalling ? Math.min(turningPoint, level) : Math.max(turningPoint, level);
    if (Math.abs(level - turningPoint) < COMEBACK) continue;
    isFalling = !isFalling;
    turningPoint = level;
    if (isFalling) comebacks++;
  }
  return comebacks;
}

export const tension: Study<PrintersState> = {
  measure({ seeds, scoresOf }) {
    const runs: number[][] = [];
    const createWatchedExpert = (state: PrintersState): Bot => {
      const expert = createExpert(state);
      const levels: number[] = [];
      runs.push(levels);
      return () => {
        levels.push(queueShare(state));
        return expert();
      };
    };
    scoresOf(createWatchedExpert, shareOfSeeds(seeds));
    const medianOf = (measure: (levels: readonly number[]) => number): number =>
      quantile(
        runs.map(measure).sort((a, b) => a - b),
        0.5,
      );
    const [slackPercent, comebacks] = [100 * medianOf(slackOf), medianOf(comebacksOf)];
    return {
      checks: [
        {
          goal: `the expert's queue is under a tenth for at most ${MOST_SLACK_PERCENT}% of a run`,
          measured: `median ${slackPercent.toFixed(1)}%`,
          met: slackPercent <= MOST_SLACK_PERCENT,
        },
        {
          goal: `the expert claws back a quarter of the queue ${FEWEST_COMEBACKS} times or more in a run`,
          measured: `median ${comebacks}`,
          met: comebacks >= FEWEST_COMEBACKS,
        },
      ],
    };
  },
};
