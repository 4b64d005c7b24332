import { quantile, type Study } from '@out-of-order/engine';
import type { RoguelikeState } from '../arcade.ts';

const LEAST_SHARE_OF_A_GOOD_DAY = 0.75;
const LEAST_LEAD_OVER_THE_NOVICE = 1.25;

/** Whether the seed decides more than the player does. */
export const luck: Study<RoguelikeState> = {
  measure({ scores: { novice, expert } }) {
    const badDay = quantile(expert, 0.1);
    const share = badDay / quantile(expert, 0.9);
    const lead = badDay / quantile(novice, 0.9);
    return {
      checks: [
        {
          goal: `the expert's 10th percentile is at least ${LEAST_SHARE_OF_A_GOOD_DAY} of its 90th`,
          measured: share.toFixed(2),
          met: share >= LEAST_SHARE_OF_A_GOOD_DAY,
        },
        {
          goal: `and at least ${LEAST_LEAD_OVER_THE_NOVICE} times the novice's 90th`,
          measured: `${lead.toFixed(2)} times`,
          met: lead >= LEAST_LEAD_OVER_THE_NOVICE,
        },
      ],
    };
  },
};
