import type { BoardPage } from '@out-of-order/protocol';
import type { Check } from '../report.ts';
import { inFigures } from '../report.ts';
import { addFinishers, byTurns, sendLoad, submissionOf, submitRuns } from './load.ts';
import { warmUp } from './player-loop.ts';
import { BOARD_PATH } from './population.ts';
import type { ServerProcess, Site } from './site.ts';
import { ask, sendSteadily } from './traffic.ts';

const READ_SECONDS = 2;
const READ_TURNS = 9;
const RUNS_A_TURN = 4000;

/** Runs a second that arrive on the board, and the share of bare Fastify's rate that is the goal meanwhile. */
const ARRIVALS = [[0, 0.5], [5], [25, 0.7], [85]] as const;

/** No runs arrive at the bare server. */
export function measureTop(site: Site): Promise<Check[]> {
  const rateOf = async (url: string): Promise<number> =>
    (await sendLoad({ url: url + BOARD_PATH, duration: READ_SECONDS }, 200)).perSecond;
  let [stored, missed] = [0, 0];

  async function rateWhileRunsArrive(url: string, perSecond: number): Promise<number> {
    const finishers = await addFinishers(site.database, perSecond * READ_SECONDS);
    const readTotal = async (): Promise<number> => (JSON.parse(await ask(url + BOARD_PATH, 200)) as BoardPage).total;
    let acknowledged = await readTotal();
    const arrivals = sendSteadily(perSecond, READ_SECONDS, async () => {
      await ask(`${url}/api/runs`, 201, submissionOf(finishers.pop() ?? ''));
      const least = ++acknowledged;
      stored++;
      if ((await readTotal()) < least) missed++;
    });
    return (await Promise.all([rateOf(url), arrivals]))[0];
  }

  return site.withServer(async (ours) =>
    site.withBaseline(await ask(ours.url + BOARD_PATH, 200), async (bare) => {
      await warmUp(site, ours.url);
      const checks: Check[] = [];
      for (const [perSecond, least] of ARRIVALS) {
        const rates = await byTurns(
          () => rateWhileRunsArrive(ours.url, perSecond),
          () => rateOf(bare.url),
          READ_TURNS,
        );
        checks.push(
          compareRates(`the top of a board while ${perSecond} runs a second arrive`, 'bare Fastify', least, rates),
        );
      }
      const measured = `${missed} of ${inFigures(stored)} were not`;
      return [...checks, { goal: 'each of those runs is on the next read', measured, met: missed === 0 }];
    }),
  );
}

export function measureSubmissions(site: Site): Promise<Check> {
  const rateOf = async ({ url }: ServerProcess): Promise<number> =>
    (await submitRuns(site, url, RUNS_A_TURN)).perSecond;
  return site.withServer((ours) =>
    site.withBaseline('', async (bare) =>
      compareRates(
        'verified two-minute runs',
        'unchecked inserts in the same batches',
        0.3,
        await byTurns(
          () => rateOf(ours),
          () => rateOf(bare),
        ),
      ),
    ),
  );
}

function compareRates(
  work: string,
  against: string,
  least: number | undefined,
  [ours, theirs]: [number, number],
): Check {
  return {
    goal: `${work}, ${least ? `at least ${least} times` : 'with no goal, against'} the rate of ${against}`,
    measured: `${(ours / theirs).toFixed(2)} (${inFigures(ours)} against ${inFigures(theirs)} a second)`,
    met: ours / theirs >= (least ?? 0),
  };
}
