import type { Study, Trial } from '@out-of-order/engine';
import {
  type BalanceCheck,
  checkSkillPays,
  formatSteps,
  quantile,
  type ScoresBySkill,
  seconds,
} from '@out-of-order/engine';
import { createExpert } from './bots/expert.ts';
import type { PrintersState } from './state.ts';
import { dailyFloors } from './studies/daily-floors.ts';
import { shortcuts } from './studies/shortcuts.ts';
import { tension } from './studies/tension.ts';

export function checkBalance(scores: ScoresBySkill, variant: string): BalanceCheck[] {
  if (variant === 'overtime') return [checkSkillPays(scores, 1.5)];
  const { idle, novice, expert } = scores;
  const idleMedian = quantile(idle, 0.5);
  const noviceMedian = quantile(novice, 0.5);
  const expertMedian = quantile(expert, 0.5);
  const expertsWorst = quantile(expert, 0.1);
  const novicesBest = quantile(novice, 0.9);

  return [
    {
      goal: 'idle median is 30 to 60 s',
      measured: formatSteps(idleMedian),
      met: idleMedian >= seconds(30) && idleMedian <= seconds(60),
    },
    {
      goal: 'novice median is 1.5 to 3 min',
      measured: formatSteps(noviceMedian),
      met: noviceMedian >= seconds(90) && noviceMedian <= seconds(180),
    },
    {
      goal: "expert median is at least 1.5 times the novice's, and at most 8 min",
      measured: `${formatSteps(expertMedian)}, ${(expertMedian / noviceMedian).toFixed(2)} times`,
      met: expertMedian >= 1.5 * noviceMedian && expertMedian <= seconds(480),
    },
    {
      goal: "the expert's worst tenth beats the novice's best tenth",
      measured: `${formatSteps(expertsWorst)} against ${formatSteps(novicesBest)}`,
      met: expertsWorst > novicesBest,
    },
  ];
}

export const STUDIES: readonly Study<PrintersState>[] = [tension, shortcuts, dailyFloors];

export const TRIALS: readonly Trial<PrintersState>[] = [
  { name: 'the dash and the coffee', dashes: false, drinksCoffee: false },
  { name: 'the dash', dashes: false, drinksCoffee: true },
  { name: 'the coffee', dashes: true, drinksCoffee: false },
].map((habits) => ({ kind: 'without', name: habits.name, createBot: (state) => createExpert(state, habits) }));
