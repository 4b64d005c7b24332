import {
  type AnyReplay,
  everyStep,
  hashState,
  inputsOfReplay,
  Run,
  seconds,
  setupOfReplay,
  verify,
} from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import type { RunSummary } from '@out-of-order/protocol';
import { SlowNetwork } from '../../scripts/lib/slow-network.ts';
import { type Check, inFigures } from '../report.ts';
import { MODULE, openRoom, SLOW, TEAM_VARIANTS, Team } from './teams.ts';

const ROOMS = 1000;
const AT_ONCE = 60;
const STALLS = { lastMs: 2000, everyMs: 10_000 };
/** Rooms run in real time, so most give up after this long, and one in so many plays to the end. */
const SHORT_RUN = seconds(12);
const WHOLE_RUN_EVERY = 25;

/** Every level and every size of team takes its turn. */
export async function measureAgreement(url: string): Promise<Check[]> {
  const network = await SlowNetwork.before(url, { ...SLOW, stalls: STALLS });
  const counts = { opened: 0, clients: 0, differing: 0, strays: 0, verified: 0, steps: 0 };

  async function playRoom(index: number): Promise<void> {
    const seats = 2 + (index % 3);
    const [code, tokens] = await openRoom(url, TEAM_VARIANTS[index % TEAM_VARIANTS.length] ?? '', seats);
    const team = new Team(network.url, code, tokens, ['expert', 'novice', 'novice', 'novice']);
    await team.getReady();
    const id = await team.finish(index % WHOLE_RUN_EVERY === 0 ? Infinity : SHORT_RUN);
    const replay =
      id === undefined ? undefined : ((await (await fetch(`${url}/api/runs/${id}/replay`)).json()) as AnyReplay);
    const run = replay && new Run(MODULE.game, setupOfReplay(replay));
    for (const input of everyStep(replay ? inputsOfReplay(replay) : [])) run?.step(input);

    counts.clients += seats;
    counts.differing += team.bots.filter(({ finalHash }) => !run || finalHash !== hashState(run.state)).length;
    counts.strays += team.bots.filter(({ client }) => client.strays > 0).length;
    const verdict = replay && verify(GAMES, replay);
    const stored = (await (await fetch(`${url}/api/runs/${id}`)).json()) as RunSummary;
    counts.verified += Number(
      verdict?.valid === true && verdict.score === stored.score && verdict.hash === stored.hash,
    );
    counts.steps += run?.steps ?? 0;
  }

  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      while (counts.opened < ROOMS) await playRoom(counts.opened++);
    }),
  ).finally(() => network.close());
  const { clients, differing, strays, verified, steps } = counts;
  return [
    {
      goal: `${inFigures(ROOMS)} rooms through stalls: no client ends on another hash than the server's, or strays on the way`,
      measured: `${differing} and ${strays} of ${inFigures(clients)}, in ${inFigures(steps)} steps`,
      met: differing + strays === 0,
    },
    {
      goal: 'every one of their runs is stored, and verifies to the stored score and hash',
      measured: inFigures(verified),
      met: verified === ROOMS,
    },
  ];
}
