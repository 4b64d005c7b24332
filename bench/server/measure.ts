import { providePostgresqlServer } from '../../scripts/lib/postgresql.ts';
import { fail } from '../../scripts/lib/process.js';
import { provideExtras } from '../../scripts/lib/programs.js';
import type { Check } from '../report.ts';
import { inFigures } from '../report.ts';
import { AUDIENCES, measureAudience } from './audiences.ts';
import { measureEndurance } from './endurance.ts';
import { measureFailover } from './failover.ts';
import { measureFairness } from './fairness.ts';
import { measureDepth, measureFlood } from './latencies.ts';
import { measureLeague } from './leagues.ts';
import { measureLongJobs } from './long-jobs.ts';
import { measurePlayerLoop } from './player-loop.ts';
import { fillBoard } from './population.ts';
import { measureSubmissions, measureTop } from './rates.ts';
import { Site } from './site.ts';

const SMALL_BOARD = 1000;
const LARGE_BOARD = 1_000_000;

type Kind = 'SQLite' | 'PostgreSQL';
/** Half of what a player's loop cost when all of it went through Prisma's client. */
const MOST_LOOP_TIMES: Record<Kind, number> = { SQLite: 1.75, PostgreSQL: 1.9 };
type Measurement = () => Promise<Check | Check[]>;
/** Gives a site whose board has this many players. */
type Open = (players: number) => Promise<Site>;
type Plan = (open: Open) => Promise<Measurement[]>;

export function measureServer(kind: Kind): Promise<Check[]> {
  return measureOn(kind, async (open) => {
    const [small, large] = [await open(SMALL_BOARD), await open(LARGE_BOARD)];
    return [
      () => measureTop(large),
      () => measurePlayerLoop(large, MOST_LOOP_TIMES[kind]),
      () => measureDepth([small, SMALL_BOARD], [large, LARGE_BOARD]),
      () => measureSubmissions(large),
      () => measureFlood(large),
      () => measureEndurance(large),
      ...(kind === 'PostgreSQL' ? [() => measureFailover(large)] : []),
    ];
  });
}

export function measureLeagues(): Promise<Check[]> {
  return measureOnBoth(async (open) => {
    const site = await open(LARGE_BOARD);
    return [() => measureLeague([site, LARGE_BOARD])];
  });
}

export function measureAudiences(): Promise<Check[]> {
  return measureOnBoth(async (open) => {
    const site = await open(LARGE_BOARD);
    return AUDIENCES.map((audience) => () => measureAudience([site, LARGE_BOARD], audience));
  });
}

/** What one player's work costs everybody else. */
export function measureSharing(): Promise<Check[]> {
  return measureOnBoth(async (open) => {
    const site = await open(SMALL_BOARD);
    return [() => measureFairness(site), () => measureLongJobs(site)];
  });
}

async function measureOnBoth(plan: Plan): Promise<Check[]> {
  return [...(await measureOn('SQLite', plan)), ...(await measureOn('PostgreSQL', plan))];
}

async function measureOn(kind: Kind, plan: Plan): Promise<Check[]> {
  if (kind === 'PostgreSQL') await provideExtras();
  const postgresql =
    kind === 'PostgreSQL'
      ? ((await providePostgresqlServer({ isDurable: true })) ?? fail('Install PostgreSQL, or set TEST_DATABASE_URL.'))
      : undefined;
  const sites: Site[] = [];
  const open = async (players: number): Promise<Site> => {
    console.error(`${kind}: filling a board with ${inFigures(players)} players…`);
    const site = await Site.open(postgresql?.url);
    sites.push(site);
    await fillBoard(site.database, players);
    return site;
  };
  try {
    const measurements = await plan(open);
    const checks: Check[] = [];
    for (const [index, measure] of measurements.entries()) {
      console.error(`${kind}: measuring, ${index + 1} of ${measurements.length}…`);
      checks.push(...[await measure()].flat());
    }
    return checks.map((check) => ({ ...check, goal: `${kind}: ${check.goal}` }));
  } finally {
    for (const site of sites) await site.close();
    postgresql?.stop();
  }
}
