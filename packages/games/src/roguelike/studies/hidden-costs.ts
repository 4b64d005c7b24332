// Moves that cost more than the attacks of the machines in reach, because they leave the player hemmed in.
import type { BalanceCheck, Study } from '@out-of-order/engine';
import { type RoguelikeState, simulation } from '../arcade.ts';
import { createExpert } from '../bots/expert.ts';
import { forecastMoves } from '../forecast.ts';
import { cloneForSearch } from '../night.ts';
import { sampleSize } from './sample.ts';

/** Plays out every move that the expert is offered. */
export const hiddenCosts: Study<RoguelikeState> = {
  measure(studied) {
    const games = sampleSize(studied);
    const [withTraps, withUntruths] = [new Set<number>(), new Set<number>()];
    studied.scoresOf((state) => {
      const expert = createExpert(state);
      return () => {
        for (const { move, change, damage, worstDamage } of forecastMoves(state)) {
          const after = cloneForSearch(state);
          simulation.step(after, move, (event) => event === 'turn-passed' && withTraps.add(state.seed));
          const left = (lost: number): number => Math.max(0, state.energy + change - lost);
          const energy = Math.max(0, after.energy);
          if (energy > left(damage) || energy < left(worstDamage)) withUntruths.add(state.seed);
        }
        return expert();
      };
    }, games);
    const never = (goal: string, { size }: Set<number>): BalanceCheck => ({
      goal,
      measured: `in ${size} of ${games} games`,
      met: size === 0,
    });
    return {
      checks: [
        never('no move on offer costs more than one round of attacks', withTraps),
        never('no move on offer costs other than it shows', withUntruths),
      ],
    };
  },
};
