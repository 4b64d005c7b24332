import type { Check } from '../report.ts';
import { addFinishers, byTurns, compareTimes, headersOf, submissionOf } from './load.ts';
import { BOARD_PATH, NEIGHBOURS, SETUP } from './population.ts';
import type { ServerProcess, Site } from './site.ts';
import { ask, sendSteadily } from './traffic.ts';

/** Slow enough that each loop is served alone, and shares no query or commit with another. */
const LOOPS_A_SECOND = 20;
const SECONDS_A_TURN = 4;
const WARM_UP_LOOPS = 1000;
const TURNS = 5;

const TICKET_REQUEST = JSON.stringify({ game: SETUP.game, variant: SETUP.variant });

const aroundPlayer = (id: string): string => `${BOARD_PATH}?around=${id}&limit=${NEIGHBOURS}`;

/** What the page asks for around one run. The run is of an older ticket, since a new one cannot be used for two minutes. */
export async function playOnce(url: string, finisher: string, neighboursOf = aroundPlayer): Promise<void> {
  await ask(`${url}/api/tickets`, 201, { method: 'POST', headers: headersOf(finisher), body: TICKET_REQUEST });
  await ask(`${url}/api/runs`, 201, submissionOf(finisher));
  await ask(url + neighboursOf(finisher), 200);
}

/** A server that has been up for a while has compiled its busy code. */
export async function warmUp(site: Site, url: string, neighboursOf = aroundPlayer): Promise<void> {
  for (const finisher of await addFinishers(site.database, WARM_UP_LOOPS)) await playOnce(url, finisher, neighboursOf);
}

/** The processor time of one loop, in the server and in the database. */
async function timeLoop(site: Site, server: ServerProcess, neighboursOf = aroundPlayer): Promise<number> {
  const loops = LOOPS_A_SECOND * SECONDS_A_TURN;
  const finishers = await addFinishers(site.database, loops);
  const spent = await site.countCpu(server);
  await sendSteadily(LOOPS_A_SECOND, SECONDS_A_TURN, () => playOnce(server.url, finishers.pop() ?? '', neighboursOf));
  const { serverMs, databaseMs } = await spent();
  return (serverMs + databaseMs) / loops;
}

/** The bare server runs one statement for each request. It knows no token, plays no replay and keeps no board. */
export function measurePlayerLoop(site: Site, mostTimes: number): Promise<Check> {
  const bareRows = (): string => '/below/7200';
  return site.withServer((ours) =>
    site.withBaseline('', async (bare) => {
      await warmUp(site, ours.url);
      await warmUp(site, bare.url, bareRows);
      const times = await byTurns(
        () => timeLoop(site, ours),
        () => timeLoop(site, bare, bareRows),
        TURNS,
      );
      return compareTimes(
        'the processor for a ticket, its run and the neighbours',
        'of three bare statements',
        mostTimes,
        times,
      );
    }),
  );
}
