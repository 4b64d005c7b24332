import { randomInt } from 'node:crypto';
import { quantile, seconds } from '@out-of-order/engine';
import { DAY_MS, PAGE_SIZE } from '@out-of-order/protocol';
import { printCursor } from '../../apps/api/src/boards/cursor.ts';
import type { Check } from '../report.ts';
import { inFigures } from '../report.ts';
import { duringFlood, logOf } from './flood.ts';
import { addFinishers, byTurns, compareTimes, EXPERTS_STEPS, sendLoad, submissionOf } from './load.ts';
import { addEntrants, BOARD, BOARD_PATH } from './population.ts';
import type { ServerProcess, Site } from './site.ts';

const READS_A_TURN = 200;
const RUN_EVERY_MS = 50;
const FLOOD_SECONDS = 4;
/** Each player's uploads are paced, so it takes this many to keep the verifier busy. */
const FLOODERS = 64;

export type Board = readonly [site: Site, players: number];

/** The addresses to read on a board of this many players. */
const DEEP_READS: Record<string, (board: Board) => Promise<string[]>> = {
  'a rank': async ([, players]) => spreadOver(players).map((id) => `/api/players/${id}`),
  'around me': async ([, players]) => spreadOver(players).map((id) => `${BOARD_PATH}?around=${id}`),
  'the last page': async ([{ database }]) => {
    const { id: boardId } = await database.tables.board.findFirstOrThrow({ where: BOARD });
    const before = await database.tables.boardEntry.findFirstOrThrow({
      where: { boardId },
      orderBy: [{ score: 'asc' }, { runSerial: 'desc' }],
      skip: PAGE_SIZE.usual,
    });
    return [`${BOARD_PATH}?cursor=${printCursor(before)}`];
  },
};

export function spreadOver(players: number): string[] {
  return Array.from({ length: READS_A_TURN }, () => `p${1 + randomInt(players)}`);
}

export function measureDepth(small: Board, large: Board): Promise<Check[]> {
  return small[0].withServer((smallServer) =>
    large[0].withServer(async (largeServer) => {
      const checks: Check[] = [];
      for (const [work, pathsOn] of Object.entries(DEEP_READS)) {
        const timeOn = async (board: Board, { url }: ServerProcess): Promise<number> =>
          medianWhileRunsArrive(board[0], url, await pathsOn(board));
        const times = await byTurns(
          () => timeOn(large, largeServer),
          () => timeOn(small, smallServer),
          5,
        );
        checks.push(compareTimes(`${work} at ${inFigures(large[1])} entries`, `at ${inFigures(small[1])}`, 2, times));
      }
      return checks;
    }),
  );
}

export async function medianWhileRunsArrive(
  site: Site,
  url: string,
  paths: readonly string[],
  headers: Record<string, string> = {},
): Promise<number> {
  const entrants = await addFinishers(site.database, READS_A_TURN);
  const arrivals = setInterval(
    () => void fetch(`${url}/api/runs`, submissionOf(entrants.pop() ?? '')).catch(() => {}),
    RUN_EVERY_MS,
  );
  const reads = {
    url,
    headers,
    connections: 1,
    amount: READS_A_TURN,
    sampleInt: RUN_EVERY_MS,
    requests: paths.map((path) => ({ path })),
  };
  const { latenciesMs } = await sendLoad(reads, 200).finally(() => clearInterval(arrivals));
  return quantile(latenciesMs, 0.5);
}

/** The flood is an expert's run, carried on to the step cap with a new input on every step. Each is played, then refused. */
export async function measureFlood(site: Site): Promise<Check> {
  const tokens = await addEntrants(site.database, FLOODERS, DAY_MS);
  const inputs = logOf(EXPERTS_STEPS, seconds(20 * 60));
  return site.withServer(async ({ url }) => {
    const requests = [
      { path: BOARD_PATH },
      ...spreadOver(1000)
        .slice(0, 20)
        .flatMap((id) => [{ path: `${BOARD_PATH}?around=${id}` }, { path: BOARD_PATH }]),
    ];
    const read = async (): Promise<number> =>
      quantile((await sendLoad({ url, requests, connections: 4, duration: FLOOD_SECONDS }, 200)).latenciesMs, 0.99);
    const readInFlood = (): Promise<number> =>
      duringFlood({ url, tokens, inputs, connectionsEach: 1, mostEach: Number.MAX_SAFE_INTEGER }, read);
    return compareTimes(
      'board reads at the 99th percentile in a flood',
      'with none',
      3,
      await byTurns(readInFlood, read),
    );
  });
}
