import { type BalanceCheck, checkSkillPays, type ScoresBySkill, type Trial } from '@out-of-order/engine';
import { createExpert } from './bots/expert.ts';
import { declineAll, insistOn } from './bots/shopping.ts';
import { rulesOf } from './game.ts';
import { OVERTIME_1 } from './overtime.ts';
import type { StallState } from './state.ts';

export function checkBalance(bySkill: ScoresBySkill, variant: string, version = 1): BalanceCheck[] {
  if (variant === 'overtime') return [checkSkillPays(bySkill, 1.5)];
  const { idle, novice, expert } = bySkill;
  const { target } = rulesOf(variant, version);
  const percentWon = (scores: readonly number[]): number =>
    (100 * scores.filter((score) => score >= target).length) / scores.length;

  return [
    { goal: 'idle scores 0 and loses', measured: `best ${idle.at(-1)}`, met: idle.at(-1) === 0 },
    {
      goal: 'novice wins 40 to 70%',
      measured: `${percentWon(novice).toFixed(1)}%`,
      met: percentWon(novice) >= 40 && percentWon(novice) <= 70,
    },
    { goal: 'expert always wins', measured: `${percentWon(expert).toFixed(1)}%`, met: percentWon(expert) === 100 },
    checkSkillPays(bySkill, 2),
  ];
}

export const TRIALS: readonly Trial<StallState>[] = [
  { kind: 'without', name: 'upgrades', createBot: (state) => createExpert(state, declineAll) },
  ...OVERTIME_1.week.upgrades.map(
    (name): Trial<StallState> => ({ kind: 'forcing', name, createBot: (state) => createExpert(state, insistOn(name)) }),
  ),
];
