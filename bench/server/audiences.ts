// Players, rooms and open boards at once, as the hosting guide quotes them.
import { randomInt } from 'node:crypto';
import { quantile } from '@out-of-order/engine';
import { type Check, inFigures } from '../report.ts';
import { withFullRooms } from '../rooms/full-rooms.ts';
import type { Board } from './latencies.ts';
import { addFinishers } from './load.ts';
import { readMetrics, STEP_SECONDS, shareOfTicksWithin } from './metrics.ts';
import { playOnce, warmUp } from './player-loop.ts';
import { BOARD_PATH } from './population.ts';
import { ask, sendSteadily } from './traffic.ts';

const SECONDS = 45;
const RUN_SECONDS = 120;
/** How often an open board's page reads its rows, and its player's own. */
const REFRESH_SECONDS = 5;
const MOST_WAIT_MS = 500;

interface Audience {
  readonly players: number;
  readonly rooms: number;
  readonly boards: number;
}

export const AUDIENCES: readonly Audience[] = [
  { players: 200, rooms: 10, boards: 50 },
  { players: 2500, rooms: 25, boards: 250 },
  { players: 5000, rooms: 50, boards: 500 },
  { players: 10_000, rooms: 50, boards: 1000 },
];

export function measureAudience([site, entries]: Board, { players, rooms, boards }: Audience): Promise<Check> {
  return site.withServer(async (server) => {
    const { url } = server;
    const refreshBoard = (): Promise<unknown> =>
      Promise.all([
        ask(`${url}${BOARD_PATH}?limit=25`, 200),
        ask(`${url}${BOARD_PATH}?around=p${1 + randomInt(entries)}&limit=1&ahead=true`, 200),
      ]);
    let failures = 0;
    const noteFailure = (): void => void failures++;
    await warmUp(site, url);
    const finishers = await addFinishers(site.database, Math.ceil((players / RUN_SECONDS) * SECONDS));

    return withFullRooms(url, rooms, async () => {
      const [spent, before, start] = [await site.countCpu(server), await readMetrics(url), performance.now()];
      const waits = await Promise.all([
        sendSteadily(players / RUN_SECONDS, SECONDS, () => playOnce(url, finishers.pop() ?? '').catch(noteFailure)),
        sendSteadily(boards / REFRESH_SECONDS, SECONDS, () => refreshBoard().catch(noteFailure)),
      ]);
      const [{ serverMs, databaseMs }, after] = [await spent(), await readMetrics(url)];
      const inCores = (ms: number): string => (ms / (performance.now() - start)).toFixed(2);
      const [loopMs = 0, boardMs = 0] = waits.map((sorted) => quantile(sorted, 0.99));
      const onTime = shareOfTicksWithin(STEP_SECONDS, before, after);
      return {
        goal: `${inFigures(players)} players, ${rooms} rooms and ${inFigures(boards)} open boards: nothing fails, 99% wait under ${MOST_WAIT_MS} ms, and 99% of ticks are on time`,
        measured: [
          `${inCores(serverMs)} cores${databaseMs > 0 ? ` and ${inCores(databaseMs)} in the database` : ''}`,
          `${inFigures(after('process_resident_memory_bytes') / 1e6)} MB`,
          `loops ${inFigures(loopMs)} ms`,
          `boards ${inFigures(boardMs)} ms`,
          `ticks ${(100 * onTime).toFixed(1)}%`,
          `${inFigures(failures)} failed`,
        ].join(', '),
        met: failures === 0 && Math.max(loopMs, boardMs) <= MOST_WAIT_MS && onTime >= 0.99,
      };
    });
  });
}
