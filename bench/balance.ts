import type { ScoresBySkill, Variant } from '@out-of-order/engine';
import {
  findGame,
  type GameModule,
  playWithBot,
  quantile,
  SKILLS,
  type Skill,
  variantsToTest,
} from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { Command } from 'commander';
import { wholeNumber } from '../scripts/lib/options.ts';
import { fail } from '../scripts/lib/process.js';
import type { Check } from './report.ts';
import { printChecks, printTable } from './report.ts';

const { seeds, game } = new Command('npm run balance --')
  .description('Plays every game with each bot, and prints its balance table as measured.')
  .option('--seeds <count>', 'how many seeds each bot plays, counting from 1', wholeNumber(1, 1_000_000), 1000)
  .option('--game <id>', 'one game alone')
  .parse()
  .opts<{ seeds: number; game?: string }>();

const known = game === undefined ? undefined : findGame(GAMES, game);
if (known?.valid === false) fail(known.reason);

for (const module of GAME_MODULES.filter((each) => !known || each.game === known.game)) {
  for (const variant of variantsToTest(module)) {
    // The extremes are slow to play, and need only end.
    const isListed = module.game.variants.some(({ name }) => name === variant.name);
    report(module, variant, isListed ? seeds : Math.ceil(seeds / 10));
  }
}

function report(module: GameModule, { name, versions }: Variant, count: number): void {
  console.log(`\n${module.game.id} ${name}, seeds 1 to ${count}\n`);
  let longest = 0;
  const play = (skill: Skill): number[] =>
    Array.from({ length: count }, (_, index) => {
      const { score, steps } = playWithBot(module, skill, { variant: name, seed: index + 1 });
      longest = Math.max(longest, steps);
      return score;
    }).sort((a, b) => a - b);
  const scores = { idle: play('idle'), novice: play('novice'), expert: play('expert') };

  printTable([
    ['Bot', 'Worst', '10%', 'Median', '90%', 'Best'],
    ...SKILLS.map((skill) => [
      skill,
      ...[0, 0.1, 0.5, 0.9, 1].map((share) => module.formatScore(quantile(scores[skill], share))),
    ]),
  ]);
  const cap = versions.at(-1)?.stepCap ?? 0;
  printChecks([
    ...module.checkBalance(scores, name),
    ...checkMedals(module, name, scores),
    { goal: `no run reaches the cap of ${cap} steps`, measured: `longest ${longest}`, met: longest < cap },
  ]);
}

function checkMedals({ medals, formatScore }: GameModule, variant: string, { novice, expert }: ScoresBySkill): Check[] {
  const [bronze, gold] = [quantile(novice, 0.5), 0.8 * quantile(expert, 0.5)];
  const measured = { bronze, silver: (bronze + gold) / 2, gold };
  const set = medals[variant];
  if (!set) return [];
  return (['bronze', 'silver', 'gold'] as const).map((medal) => ({
    goal: `${medal}, at ${formatScore(set[medal])}, is within 10% of the bots' mark`,
    measured: formatScore(Math.round(measured[medal])),
    met: Math.abs(set[medal] / measured[medal] - 1) <= 0.1,
  }));
}
