import { everyStep, playWithBot, quantile } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { RATE_LIMITS } from '../../apps/api/src/http/guards.ts';
import { fail } from '../../scripts/lib/process.js';
import type { Check } from '../report.ts';
import { duringFlood, logOf } from './flood.ts';
import { addFinishers, byTurns, compareTimes, waitsOf } from './load.ts';
import { addEntrants, SETUP } from './population.ts';
import type { Site } from './site.ts';

const HOGS = 20;
const MOVES = 50_000;
const HONEST_RUNS = 30;
const LARGEST_FLOOR = { ...SETUP, game: 'roguelike', variant: 'classic-24x24' };

/** Twenty players spend a minute's allowance on the longest logs, as fast as they are answered, eight at a time each. */
export async function measureFairness(site: Site): Promise<Check[]> {
  const module = GAME_MODULES.find(({ game }) => game.id === LARGEST_FLOOR.game) ?? fail('There is no After Hours.');
  const inputs = logOf(everyStep(playWithBot(module, 'expert', LARGEST_FLOOR).replay.inputs), MOVES);
  return site.withServer(async ({ url }) => {
    const flooded: number[] = [];
    const inFlood = async (): Promise<number> => {
      const tokens = await addEntrants(site.database, HOGS, 0, LARGEST_FLOOR);
      const honest = await addFinishers(site.database, HONEST_RUNS);
      const plan = { url, tokens, inputs, connectionsEach: 8, mostEach: RATE_LIMITS.perPlayer };
      const waitsMs = await duringFlood(plan, () => waitsOf(url, honest));
      flooded.push(...waitsMs);
      return quantile(waitsMs, 0.5);
    };
    const inQuiet = async (): Promise<number> =>
      quantile(await waitsOf(url, await addFinishers(site.database, HONEST_RUNS)), 0.5);

    const [floodMs, quietMs] = await byTurns(inFlood, inQuiet);
    const refused = flooded.filter((ms) => ms === Infinity).length;
    const slowMs = quantile(
      flooded.sort((a, b) => a - b),
      0.95,
    );
    return [
      compareTimes(`an honest run beside ${HOGS} hogs`, 'with none', 10, [floodMs, quietMs]),
      compareTimes('the same at the 95th percentile', 'of the median with none', 10, [slowMs, quietMs]),
      { goal: 'no honest run is refused', measured: `${refused} of ${flooded.length}`, met: refused === 0 },
    ];
  });
}
