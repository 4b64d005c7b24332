import type { Study } from '@out-of-order/engine';
import type { RoguelikeState } from '../arcade.ts';
import { type Chooser, declineAll, takeOnly } from '../bots/choosing.ts';
import { createExpert } from '../bots/expert.ts';
import { OVERTIME_1 } from '../overtime.ts';
import { gainOver, printGain, rising, sampleSize, scoresBySeed } from './sample.ts';

const LEAST_GAIN_PERCENT = 3;
/** A run with one perk is short, and its score is noisy. */
const ONE_SEED_IN = 10;
const LEAST_SEEDS = 100;

/** What each perk is worth to an expert who takes it when it is offered, and declines all the others. */
export const perksAlone: Study<RoguelikeState> = {
  measure(studied) {
    const scoresWith = (chooser: Chooser): number[] =>
      scoresBySeed(studied, (state) => createExpert(state, chooser), sampleSize(studied, ONE_SEED_IN, LEAST_SEEDS));
    const none = scoresWith(declineAll);
    return {
      bots: { 'no perks': rising(none) },
      checks: OVERTIME_1.offers.perks.map((perk) => {
        const gain = gainOver(none, scoresWith(takeOnly(perk)));
        return {
          goal: `${perk} alone raises the expert's mean by ${LEAST_GAIN_PERCENT}% or more, beyond noise`,
          measured: printGain(gain),
          met: gain.percent - gain.noise >= LEAST_GAIN_PERCENT,
        };
      }),
    };
  },
};
