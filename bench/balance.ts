import { type GameModule, playWithBot, quantile, type ScoresBySkill, SKILLS, type Skill } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { Command } from 'commander';
import { wholeNumber } from '../scripts/lib/options.ts';
import { printChecks, printTable } from './report.ts';

const { seeds } = new Command('npm run balance --')
  .description('Plays every game with each bot, and prints its balance table as measured.')
  .option('--seeds <count>', 'how many seeds each bot plays, counting from 1', wholeNumber(1, 1_000_000), 1000)
  .parse()
  .opts<{ seeds: number }>();

function measure(module: GameModule, variant: string): ScoresBySkill {
  const play = (skill: Skill): number[] =>
    Array.from({ length: seeds }, (_, index) => playWithBot(module, skill, { variant, seed: index + 1 }).score).sort(
      (a, b) => a - b,
    );
  return { idle: play('idle'), novice: play('novice'), expert: play('expert') };
}

for (const module of GAME_MODULES) {
  const variant = module.game.variants[0].name;
  console.log(`\n${module.game.id} ${variant}, seeds 1 to ${seeds}\n`);
  const scores = measure(module, variant);
  printTable([
    ['Bot', 'Worst', '10%', 'Median', '90%', 'Best'],
    ...SKILLS.map((skill) => [
      skill,
      ...[0, 0.1, 0.5, 0.9, 1].map((share) => module.formatScore(quantile(scores[skill], share))),
    ]),
  ]);
  printChecks(module.checkBalance(scores));
}
