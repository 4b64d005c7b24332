import type { BalanceCheck, ScoresBySkill } from '@out-of-order/engine';
import { quantile } from '@out-of-order/engine';
import { CLASSIC_1 } from './rules.ts';

export function checkBalance({ idle, novice, expert }: ScoresBySkill): BalanceCheck[] {
  const percentWon = (scores: readonly number[]): number =>
    (100 * scores.filter((score) => score >= CLASSIC_1.target).length) / scores.length;
  const ratio = quantile(expert, 0.5) / quantile(novice, 0.5);

  return [
    { goal: 'idle scores 0 and loses', measured: `best ${idle.at(-1)}`, met: idle.at(-1) === 0 },
    {
      goal: 'novice wins 40 to 70%',
      measured: `${percentWon(novice).toFixed(1)}%`,
      met: percentWon(novice) >= 40 && percentWon(novice) <= 70,
    },
    { goal: 'expert always wins', measured: `${percentWon(expert).toFixed(1)}%`, met: percentWon(expert) === 100 },
    { goal: "expert median is at least twice the novice's", measured: `${ratio.toFixed(2)} times`, met: ratio >= 2 },
  ];
}
