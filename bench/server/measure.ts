import { providePostgresqlServer } from '../../scripts/lib/postgresql.ts';
import { fail } from '../../scripts/lib/process.js';
import { provideExtras } from '../../scripts/lib/programs.js';
import type { Check } from '../report.ts';
import { inFigures } from '../report.ts';
import { measureEndurance } from './endurance.ts';
import { measureFailover } from './failover.ts';
import { measureDepth, measureFlood } from './latencies.ts';
import { fillBoard } from './population.ts';
import { measureSubmissions, measureTop } from './rates.ts';
import { Site } from './site.ts';

const SMALL_BOARD = 1000;
const LARGE_BOARD = 1_000_000;

export async function measureServer(kind: 'SQLite' | 'PostgreSQL'): Promise<Check[]> {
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
    const [small, large] = [await open(SMALL_BOARD), await open(LARGE_BOARD)];
    const measurements = [
      () => measureTop(large),
      () => measureDepth([small, SMALL_BOARD], [large, LARGE_BOARD]),
      () => measureSubmissions(large),
      () => measureFlood(large),
      () => measureEndurance(large),
      ...(postgresql ? [() => measureFailover(large)] : []),
    ];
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
