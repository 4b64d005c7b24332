import type { Bot, DescribedVariant, FoundRules, Medals, ScoresBySkill, Skill, Trial } from '@out-of-order/engine';
import {
  type DescribedModule,
  findGame,
  findRules,
  isPuzzle,
  MOST_SEATS,
  playWithBot,
  quantile,
  variantsToTest,
} from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { Command } from 'commander';
import { wholeNumber } from '../scripts/lib/options.ts';
import { fail } from '../scripts/lib/process.js';
import { checkStars, LEAST_COST_OF_AVOIDING_PERCENT } from './level-balance.ts';
import type { Check } from './report.ts';
import { printChecks, printTable } from './report.ts';
import { reportTeam } from './team-balance.ts';

/** There are many trials, so each plays a fifth of the seeds. */
const SEEDS_PER_TRIAL_SEED = 5;
/** A team is slow to play, and there are three sizes of it. */
const SEEDS_PER_TEAM_SEED = 10;
const MOST_SWAY_PERCENT = 30;

const {
  seeds,
  game,
  variant: wanted,
  rules: wantedVersion,
  seats: wantedSeats,
} = new Command('npm run balance --')
  .description('Plays every game with each bot, and prints its balance table as measured.')
  .option('--seeds <count>', 'how many seeds each bot plays, counting from 1', wholeNumber(1, 1_000_000), 1000)
  .option('--game <id>', 'one game alone')
  .option('--variant <name>', 'one variant alone, or the levels whose names begin so, such as career or career-sales')
  .option('--rules <version>', 'an earlier version, in place of the newest', wholeNumber(1, 1000))
  .option('--seats <count>', 'one size of team alone, or 1 for no teams', wholeNumber(1, MOST_SEATS))
  .parse()
  .opts<{ seeds: number; game?: string; variant?: string; rules?: number; seats?: number }>();

const known = game === undefined ? undefined : findGame(GAMES, game);
if (known?.valid === false) fail(known.reason);

for (const module of GAME_MODULES.filter((each) => !known || each.game === known.game)) {
  for (const variant of variantsToTest(module).filter(({ name }) => name === (wanted ?? name))) {
    // The extremes are slow to play, and need only end.
    const isListed = module.game.variants.some(({ name }) => name === variant.name);
    report(module, variant, isListed ? seeds : Math.ceil(seeds / 10));
  }
  // A puzzle has no luck. A test proves its stars.
  for (const level of module.game.levels ?? [])
    if (!isPuzzle(level) && level.name.startsWith(wanted ?? '')) report(module, level, seeds);
}

function report(module: DescribedModule, variant: DescribedVariant, count: number): void {
  const found = findRules(module.game, { variant: variant.name, rules: wantedVersion ?? 'current' });
  if (!found.valid) fail(found.reason);
  for (let seats = 1; seats <= (variant.mostSeats ?? 1); seats++) {
    if (seats !== (wantedSeats ?? seats)) continue;
    if (seats === 1) reportAlone(module, variant, found, count);
    else reportTeam(module, variant, { rules: found.version, seats }, Math.ceil(count / SEEDS_PER_TEAM_SEED));
  }
}

function reportAlone(module: DescribedModule, variant: DescribedVariant, found: FoundRules, count: number): void {
  const { name } = variant;
  const { version: rules } = found;
  console.log(`\n${module.game.id} ${name}, version ${rules}, seeds 1 to ${count}\n`);
  let longest = 0;
  const scoresOf = (bot: Skill | ((state: unknown) => Bot), length = count): number[] =>
    Array.from({ length }, (_, index) => {
      const { score, steps } = playWithBot(module, bot, { variant: name, rules, seed: index + 1 });
      longest = Math.max(longest, steps);
      return score;
    }).sort((a, b) => a - b);
  const scores = { idle: scoresOf('idle'), novice: scoresOf('novice'), expert: scoresOf('expert') };
  const findings = (module.studies?.[name] ?? []).map((study) =>
    study.measure({ variant: name, rules, seeds: count, scores, scoresOf }),
  );

  printTable([
    ['Bot', 'Worst', '10%', 'Median', '90%', 'Best'],
    ...[scores, ...findings.map(({ bots = {} }) => bots)]
      .flatMap((bots) => Object.entries(bots))
      .map(([bot, sorted]) => [
        bot,
        ...[0, 0.1, 0.5, 0.9, 1].map((share) => variant.formatScore(quantile(sorted, share))),
      ]),
  ]);
  const { stepCap } = found.rules;
  printChecks([
    ...(variant.level ? checkStars(variant.level, rules, scores) : module.checkBalance(scores, name, rules)),
    ...findings.flatMap(({ checks }) => checks),
    ...checkTrials(module.trials[name] ?? [], variant.level ? LEAST_COST_OF_AVOIDING_PERCENT : 0, (bot) =>
      quantile(scoresOf(bot, Math.ceil(count / SEEDS_PER_TRIAL_SEED)), 0.5),
    ),
    ...checkMedals(variant.medals[rules], variant, scores),
    { goal: `no run reaches the cap of ${stepCap} steps`, measured: `longest ${longest}`, met: longest < stepCap },
  ]);
}

function checkTrials(
  trials: readonly Trial<unknown>[],
  leastCostPercent: number,
  medianOf: (bot: 'expert' | Trial<unknown>['createBot']) => number,
): Check[] {
  const free = trials.length > 0 ? medianOf('expert') : 0;
  return trials.map(({ kind, name, createBot }) => {
    const percent = 100 * (medianOf(createBot) / free - 1);
    const measured = `${percent > 0 ? '+' : ''}${percent.toFixed(1)}%`;
    return kind === 'without'
      ? {
          goal: `going without ${name} lowers the expert's median${leastCostPercent > 0 ? ` by ${leastCostPercent}%` : ''}`,
          measured,
          met: percent < -leastCostPercent,
        }
      : {
          goal: `forcing ${name} moves it by less than ${MOST_SWAY_PERCENT}%`,
          measured,
          met: Math.abs(percent) < MOST_SWAY_PERCENT,
        };
  });
}

function checkMedals(
  set: Medals | undefined,
  { formatScore }: DescribedVariant,
  { novice, expert }: ScoresBySkill,
): Check[] {
  const [bronze, gold] = [quantile(novice, 0.5), 0.8 * quantile(expert, 0.5)];
  const measured = { bronze, silver: (bronze + gold) / 2, gold };
  if (!set) return [];
  return (['bronze', 'silver', 'gold'] as const).map((medal) => ({
    goal: `${medal}, at ${formatScore(set[medal])}, is within 10% of the bots' mark`,
    measured: formatScore(Math.round(measured[medal])),
    met: Math.abs(set[medal] / measured[medal] - 1) <= 0.1,
  }));
}
