// The goals that every team is held to.
import {
  type DescribedModule,
  type DescribedVariant,
  findRules,
  type Level,
  playWithTeam,
  quantile,
  type Skill,
  starsFor,
} from '@out-of-order/engine';
import { type Check, printChecks, printTable } from './report.ts';

/** What an idle seat must cost a team of experts, by its size. One of four is a smaller share than one of two. */
const LEAST_COST_OF_IDLING_PERCENT: Readonly<Record<number, number>> = { 2: 25, 3: 10, 4: 5 };
/** Of an even share of the jobs. */
const LEAST_SHARE_PERCENT = 50;
const LEAST_NOVICE_STAR_PERCENT = 30;

interface Team {
  readonly rules: number;
  readonly seats: number;
}

type Scores = Record<'idle' | 'novices' | 'experts, one idle' | 'experts', number[]>;

export function reportTeam(module: DescribedModule, variant: DescribedVariant, team: Team, seeds: number): void {
  const { rules, seats } = team;
  console.log(`\n${module.game.id} ${variant.name}, version ${rules}, ${seats} seats, seeds 1 to ${seeds}\n`);
  const all = (skill: Skill): Skill[] => Array(seats).fill(skill);
  const jobs = all('idle').map(() => 0);
  let longest = 0;
  const scoresOf = (skillsFor: (seed: number) => Skill[], countsJobs = false): number[] =>
    Array.from({ length: seeds }, (_, index) => {
      const request = { variant: variant.name, rules, seed: index + 1 };
      const { score, steps } = playWithTeam(module, skillsFor(index), request, (event, _subject, seat = 0) => {
        if (countsJobs && event === module.jobEvent) jobs[seat] = (jobs[seat] ?? 0) + 1;
      });
      longest = Math.max(longest, steps);
      return score;
    }).sort((a, b) => a - b);
  const scores: Scores = {
    idle: scoresOf(() => all('idle')),
    novices: scoresOf(() => all('novice')),
    // Each seat starts elsewhere, so each takes its turn at idling.
    'experts, one idle': scoresOf((seed) => all('expert').with(seed % seats, 'idle')),
    experts: scoresOf(() => all('expert'), true),
  };

  printTable([
    ['Team', 'Worst', 'Median', 'Best'],
    ...Object.entries(scores).map(([name, sorted]) => [
      name,
      ...[0, 0.5, 1].map((share) => variant.formatScore(quantile(sorted, share))),
    ]),
  ]);
  const found = findRules(module.game, { variant: variant.name, ...team });
  const stepCap = found.valid ? found.rules.stepCap : 0;
  printChecks([
    checkIdling(scores, seats),
    checkSharing(jobs),
    ...(variant.level ? checkTeamStars(variant.level, team, scores) : []),
    { goal: `no run reaches the cap of ${stepCap} steps`, measured: `longest ${longest}`, met: longest < stepCap },
  ]);
}

function checkIdling(scores: Scores, seats: number): Check {
  const least = LEAST_COST_OF_IDLING_PERCENT[seats] ?? 0;
  const percent = 100 * (1 - quantile(scores['experts, one idle'], 0.5) / quantile(scores.experts, 0.5));
  return {
    goal: `an idle seat costs the experts' median at least ${least}%`,
    measured: `${percent.toFixed(1)}%`,
    met: percent >= least,
  };
}

function checkSharing(jobs: readonly number[]): Check {
  const percent = (100 * Math.min(...jobs) * jobs.length) / jobs.reduce((sum, each) => sum + each, 0);
  return {
    goal: `the least busy expert does ${LEAST_SHARE_PERCENT}% of an even share of the jobs`,
    measured: `${percent.toFixed(0)}%`,
    met: percent >= LEAST_SHARE_PERCENT,
  };
}

function checkTeamStars(level: Level, { rules, seats }: Team, { idle, novices, experts }: Scores): Check[] {
  const rate = (goal: string, stars: number, scores: readonly number[], isMet: (percent: number) => boolean): Check => {
    const percent =
      (100 * scores.filter((score) => starsFor(level, rules, score, seats) >= stars).length) / scores.length;
    return { goal, measured: `${percent.toFixed(0)}%`, met: isMet(percent) };
  };
  return [
    rate('an idle team earns no star', 1, idle, (percent) => percent === 0),
    rate(
      `novices earn a star in at least ${LEAST_NOVICE_STAR_PERCENT}% of runs`,
      1,
      novices,
      (percent) => percent >= LEAST_NOVICE_STAR_PERCENT,
    ),
    rate('novices never earn three', 3, novices, (percent) => percent === 0),
    rate('experts earn three more often than not', 3, experts, (percent) => percent > 50),
  ];
}
