import type { Check } from '../report.ts';
import { inFigures } from '../report.ts';
import { byTurns, sendLoad, submitRuns } from './load.ts';
import { BOARD_PATH } from './population.ts';
import type { ServerProcess, Site } from './site.ts';

const READ_SECONDS = 3;
const RUNS_A_TURN = 4000;

export function measureTop(site: Site): Promise<Check> {
  const rateOf = async ({ url }: ServerProcess): Promise<number> =>
    (await sendLoad({ url: url + BOARD_PATH, duration: READ_SECONDS }, 200)).perSecond;
  return site.withServer(async (ours) =>
    site.withBaseline(await (await fetch(ours.url + BOARD_PATH)).text(), async (bare) =>
      compareRates(
        'the top of a board',
        'bare Fastify',
        0.5,
        await byTurns(
          () => rateOf(ours),
          () => rateOf(bare),
        ),
      ),
    ),
  );
}

export function measureSubmissions(site: Site): Promise<Check> {
  const rateOf = async ({ url }: ServerProcess): Promise<number> =>
    (await submitRuns(site, url, RUNS_A_TURN)).perSecond;
  return site.withServer((ours) =>
    site.withBaseline('', async (bare) =>
      compareRates(
        'verified two-minute runs',
        'an unchecked insert',
        0.3,
        await byTurns(
          () => rateOf(ours),
          () => rateOf(bare),
        ),
      ),
    ),
  );
}

function compareRates(work: string, against: string, least: number, [ours, theirs]: [number, number]): Check {
  return {
    goal: `${work}, at least ${least} times the rate of ${against}`,
    measured: `${(ours / theirs).toFixed(2)} (${inFigures(ours)} against ${inFigures(theirs)} a second)`,
    met: ours / theirs >= least,
  };
}
