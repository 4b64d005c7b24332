import type { Trial } from '@out-of-order/engine';
import { type BalanceCheck, checkSkillPays, quantile, type ScoresBySkill } from '@out-of-order/engine';
import type { RoguelikeState } from './arcade.ts';
import { declineAll, insistOn } from './bots/choosing.ts';
import { createExpert } from './bots/expert.ts';
import { OVERTIME_1 } from './overtime.ts';
import { splitScore } from './score.ts';
import { DEFAULT_SIZE, printSize } from './sizes.ts';

/** The table is for the default size. Other sizes need only end, which is checked for every game. */
export function checkBalance(scores: ScoresBySkill, variant: string): BalanceCheck[] {
  if (variant === 'overtime') return [checkSkillPays(scores, 1.5)];
  if (variant !== printSize(DEFAULT_SIZE)) return [];
  const medianLevel = (sorted: readonly number[]): number => splitScore(quantile(sorted, 0.5)).level;
  const [idle, novice, expert] = [medianLevel(scores.idle), medianLevel(scores.novice), medianLevel(scores.expert)];
  return [
    { goal: 'idle median is level 1', measured: `level ${idle}`, met: idle === 1 },
    { goal: 'novice median is level 3 to 6', measured: `level ${novice}`, met: novice >= 3 && novice <= 6 },
    {
      goal: "expert median is at least twice the novice's, and at most level 30",
      measured: `level ${expert}`,
      met: expert >= 2 * novice && expert <= 30,
    },
  ];
}

export const TRIALS: readonly Trial<RoguelikeState>[] = [
  { kind: 'without', name: 'perks', createBot: (state) => createExpert(state, declineAll) },
  ...OVERTIME_1.offers.perks.map(
    (name): Trial<RoguelikeState> => ({
      kind: 'forcing',
      name,
      createBot: (state) => createExpert(state, insistOn(name)),
    }),
  ),
];
