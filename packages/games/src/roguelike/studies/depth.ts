import type { Study } from '@out-of-order/engine';
import type { RoguelikeState } from '../arcade.ts';
import { takeTheBest } from '../bots/choosing.ts';
import { createExpert, EXPERT_SIGHT, type Sight } from '../bots/expert.ts';
import { gainOver, printGain, rising, scoresBySeed } from './sample.ts';

/** The last sees further than the expert, for whom the figures were tuned. */
const LADDER: readonly Sight[] = [
  { movesAhead: 2, linesKept: 16 },
  { movesAhead: 4, linesKept: 16 },
  EXPERT_SIGHT,
  { movesAhead: 16, linesKept: 48 },
];

/** Whether better play gets further. A floor on which everyone dies would narrow the scores too, and fail here. */
export const depth: Study<RoguelikeState> = {
  measure(studied) {
    const rungs = LADDER.map((sight) => ({
      name: `${sight.movesAhead} moves ahead`,
      scores: scoresBySeed(studied, (state) => createExpert(state, takeTheBest, sight)),
    }));
    return {
      bots: Object.fromEntries(rungs.map(({ name, scores }) => [name, rising(scores)])),
      checks: rungs.flatMap(({ name, scores }, index) => {
        const below = rungs[index - 1];
        if (!below) return [];
        const gain = gainOver(below.scores, scores);
        const goal = `looking ${name} gets further than ${below.name}, beyond noise`;
        return { goal, measured: printGain(gain), met: gain.percent > gain.noise };
      }),
    };
  },
};
