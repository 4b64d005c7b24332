import { setTimeout } from 'node:timers/promises';
import { BoardPage, Receipt } from '@out-of-order/protocol';
import type { Check } from '../report.ts';
import { addFinishers, submissionOf } from './load.ts';
import { BOARD, BOARD_PATH } from './population.ts';
import type { ServerProcess, Site } from './site.ts';

const RUNS = 6000;
const SENDERS = 64;
const MOST_LAG_MS = 2000;

/** Two servers share the load, and one is killed halfway. Its senders turn to the other, as a proxy would. */
export function measureFailover(site: Site): Promise<Check[]> {
  return site.withServer((doomed) =>
    site.withServer(async (survivor) => {
      const lagMs = await measureLag(site, doomed, survivor);
      const before = await totalOn(survivor);
      const entrants = await addFinishers(site.database, RUNS);
      const acknowledged: string[] = [];
      const keepSending = async (sender: number): Promise<void> => {
        for (let entrant = entrants.pop(); entrant; entrant = entrants.pop()) {
          const run = await submit(sender % 2 ? doomed : survivor, entrant).catch(() =>
            submit(survivor, entrant ?? ''),
          );
          if (acknowledged.push(run) === RUNS / 2) await doomed.kill();
        }
      };
      await Promise.all(Array.from({ length: SENDERS }, (_, sender) => keepSending(sender)));
      const kept = await site.database.tables.boardEntry.count({
        where: { board: BOARD, run: { id: { in: acknowledged } } },
      });
      await setTimeout(MOST_LAG_MS);
      const added = (await totalOn(survivor)) - before;
      return [
        {
          goal: `two servers show each other's runs within ${MOST_LAG_MS} ms`,
          measured: `${lagMs.toFixed(0)} ms`,
          met: lagMs <= MOST_LAG_MS,
        },
        {
          goal: 'one of two servers is killed under load, and no acknowledged run is lost or doubled',
          measured: `${acknowledged.length} acknowledged, ${kept} on the board, which grew by ${added}`,
          met: [acknowledged.length, kept, added].every((count) => count === RUNS),
        },
      ];
    }),
  );
}

async function measureLag(site: Site, writer: ServerProcess, reader: ServerProcess): Promise<number> {
  const [entrant = ''] = await addFinishers(site.database, 1);
  const before = await totalOn(reader);
  await submit(writer, entrant);
  const start = performance.now();
  while ((await totalOn(reader)) === before) await setTimeout(10);
  return performance.now() - start;
}

async function submit({ url }: ServerProcess, entrant: string): Promise<string> {
  return Receipt.parse(await (await fetch(`${url}/api/runs`, submissionOf(entrant))).json()).id;
}

async function totalOn({ url }: ServerProcess): Promise<number> {
  return BoardPage.parse(await (await fetch(url + BOARD_PATH)).json()).total;
}
