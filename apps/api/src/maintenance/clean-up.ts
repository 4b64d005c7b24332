import { DAY_MS } from '@out-of-order/protocol';
import { inBatches, letOthersWrite } from '../database/batches.ts';
import type { Database } from '../database/database.ts';
import { purgeDesertedLeagues } from '../leagues/removal.ts';
import { IS_SHOWN } from '../runs/repository.ts';

/** A ticket is kept this long after it expires, so that a late run is told why it was refused. */
const EXPIRED_TICKETS_KEPT_MS = 7 * DAY_MS;
const IDLE_PLAYERS_KEPT_MS = 30 * DAY_MS;
const ROWS_AT_A_TIME = 500;
const FIRST_AFTER_MS = 10 * 60 * 1000;

export interface CleanedUp {
  readonly tickets: number;
  readonly players: number;
  readonly replays: number;
}

type Log = Record<'info' | 'warn', (fields: object, message: string) => void>;

/** Runs `job` soon after the start, and then daily. Several servers may do so at once. Gives the function that stops it. */
export function scheduleCleanUp(job: () => Promise<CleanedUp>, log: Log): () => void {
  let timer = setTimeout(run, FIRST_AFTER_MS).unref();
  function run(): void {
    timer = setTimeout(run, DAY_MS).unref();
    job().then(
      (removed) => log.info({ removed }, 'cleaned up'),
      (error: unknown) => log.warn({ err: error }, 'the clean-up failed, and will be tried again tomorrow'),
    );
  }
  return () => clearTimeout(timer);
}

/** Removes what nobody can use any more. A saved game or an unsent run has an open ticket, which keeps its player too. */
export async function cleanUp(database: Database, now: Date, keepReplaysDays: number | undefined): Promise<CleanedUp> {
  const { tables, change } = database;
  const before = (ms: number): { lt: Date } => ({ lt: new Date(now.getTime() - ms) });

  // A server that died has left its rooms behind. For a day their links still say so.
  await change(({ room }) => room.deleteMany({ where: { expiresAt: before(DAY_MS) } }));

  await purgeDesertedLeagues(database);

  const expired = { expiresAt: before(EXPIRED_TICKETS_KEPT_MS), run: null };
  const tickets = await sweep(tables.ticket, (id) =>
    change(({ ticket }) => ticket.deleteMany({ where: { id, ...expired } })),
  );

  const none = { none: {} };
  const hasNothing = { tickets: none, seats: none, memberships: none, passkeys: none };
  const idle = { createdAt: before(IDLE_PLAYERS_KEPT_MS), ...hasNothing, banned: false };
  const players = await sweep(tables.player, (id) =>
    change(({ player }) => player.deleteMany({ where: { id, ...idle } })),
  );

  if (keepReplaysDays === undefined) return { tickets, players, replays: 0 };
  // A hidden or banned run may be restored to its boards, so it keeps its replay.
  const unwatched = {
    playedAt: before(keepReplaysDays * DAY_MS),
    inputs: { not: null },
    entries: none,
    ...IS_SHOWN,
  };
  const replays = await sweep(tables.run, (id) =>
    change(({ run }) => run.updateMany({ where: { id, ...unwatched }, data: { inputs: null } })),
  );
  return { tickets, players, replays };
}

interface Table {
  findMany(query: {
    where: { id: { gt: string } };
    select: { id: true };
    orderBy: { id: 'asc' };
    take: number;
  }): Promise<{ id: string }[]>;
}

/** Works through a table a few rows at a time, with a pause between, so that requests are never kept waiting. */
async function sweep(table: Table, change: (ids: { in: string[] }) => Promise<{ count: number }>): Promise<number> {
  let changed = 0;
  const batches = inBatches<{ id: string }, string>(
    ({ id }) => id,
    (after = '') =>
      table.findMany({
        where: { id: { gt: after } },
        select: { id: true },
        orderBy: { id: 'asc' },
        take: ROWS_AT_A_TIME,
      }),
  );
  for await (const rows of batches) {
    changed += (await change({ in: rows.map(({ id }) => id) })).count;
    await letOthersWrite();
  }
  return changed;
}
