import { quantile } from '@out-of-order/engine';
import type { Check } from '../report.ts';
import { addFinishers, headersOf, submissionOf } from './load.ts';
import { BOARD_PATH, SETUP } from './population.ts';
import type { Site } from './site.ts';
import { ask, sendSteadily } from './traffic.ts';

/** Slow enough that each loop is served alone, and shares no query or commit with another. */
const LOOPS_A_SECOND = 20;
const SECONDS_A_TURN = 5;
const WARM_UP_LOOPS = 1000;
const TURNS = 5;
const MOST_MS = 9.5;

const TICKET_REQUEST = JSON.stringify({ game: SETUP.game, variant: SETUP.variant });

/** What the page asks for around one run. The run is of an older ticket, since a new one cannot be used for two minutes. */
export async function playOnce(url: string, finisher: string): Promise<void> {
  await ask(`${url}/api/tickets`, 201, { method: 'POST', headers: headersOf(finisher), body: TICKET_REQUEST });
  await ask(`${url}/api/runs`, 201, submissionOf(finisher));
  await ask(`${url}${BOARD_PATH}?around=${finisher}&limit=5`, 200);
}

/** A server that has been up for a while has compiled its busy code. */
export async function warmUp(site: Site, url: string): Promise<void> {
  for (const finisher of await addFinishers(site.database, WARM_UP_LOOPS)) await playOnce(url, finisher);
}

export function measurePlayerLoop(site: Site): Promise<Check> {
  return site.withServer(async (server) => {
    await warmUp(site, server.url);
    const turns: { ms: number; databaseMs: number }[] = [];
    for (let turn = 0; turn < TURNS; turn++) {
      const loops = LOOPS_A_SECOND * SECONDS_A_TURN;
      const finishers = await addFinishers(site.database, loops);
      const spent = await site.countCpu(server);
      await sendSteadily(LOOPS_A_SECOND, SECONDS_A_TURN, () => playOnce(server.url, finishers.pop() ?? ''));
      const { serverMs, databaseMs } = await spent();
      turns.push({ ms: (serverMs + databaseMs) / loops, databaseMs: databaseMs / loops });
    }
    const medianOf = (part: 'ms' | 'databaseMs'): number =>
      quantile(
        turns.map((turn) => turn[part]).sort((a, b) => a - b),
        0.5,
      );
    const [ms, databaseMs] = [medianOf('ms'), medianOf('databaseMs')];
    return {
      goal: `a ticket, its run and the neighbours take at most ${MOST_MS} ms of processor time`,
      measured: `${ms.toFixed(1)} ms${databaseMs > 0 ? `, of which ${databaseMs.toFixed(1)} in the database` : ''}`,
      met: ms <= MOST_MS,
    };
  });
}
