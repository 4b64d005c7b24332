import { boardsOf } from '../boards/board.ts';
import { enterRuns, PLACING_FIELDS, removeEntries } from '../boards/entries.ts';
import { inBatches, inGroupsOf, letOthersWrite } from '../database/batches.ts';
import type { Database, Queries, Reads } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';

// A player may have any number of runs and entries, so the write lock is only ever held for a few of them.
// The first few share a transaction with the change that causes them. If the rest is cut short, it can be run again.

const RUNS_PER_READ = 500;
const ROWS_PER_WRITE = 100;

type Change = (queries: Queries) => Promise<void>;
type PlacedRun = Prisma.RunGetPayload<{ select: typeof PLACING_FIELDS }>;

interface Scope {
  readonly playerId: string;
  /** A run that the change takes off its boards. Only those are then refilled. */
  readonly leaving?: PlacedRun;
}

/** What was found among a player's runs, by their serials. */
interface Survey {
  /** Each is the best on some board. The newest come first, since their boards are the ones that people look at. */
  readonly best: readonly number[];
  readonly hidden: readonly number[];
  readonly last: number;
}

/** Makes a change that bans a player, and takes them off every board. */
export async function clearBoards(database: Database, playerId: string, ban: Change): Promise<void> {
  const removeSome = async (queries: Queries): Promise<boolean> => {
    const where = { playerId, player: { banned: true } };
    const some = await queries.boardEntry.findMany({ where, select: { board: true }, take: ROWS_PER_WRITE });
    await removeEntries(queries, { playerId, board: { in: some.map(({ board }) => board) } });
    return some.length === ROWS_PER_WRITE;
  };
  let hasMore = await database.write((queries) => ban(queries).then(() => removeSome(queries)));
  while (hasMore) hasMore = await letOthersWrite().then(() => database.write(removeSome));
}

/** Makes a change that leaves a player's places on boards empty, and fills each with their best run. */
export async function refillBoards(database: Database, scope: Scope, change: Change): Promise<void> {
  const { playerId } = scope;
  const survey = await surveyRuns(database, scope);
  const [first = [], ...later] = inGroupsOf(ROWS_PER_WRITE, survey.best);

  const isChanged = await database.write(async (queries) => {
    if (await isOutdated(queries, survey)) return false;
    await change(queries);
    await enterRuns(queries, playerId, { in: first });
    await enterRuns(queries, playerId, { gt: survey.last });
    return true;
  });
  if (!isChanged) return refillBoards(database, scope, change);

  for (const serials of later) {
    await letOthersWrite();
    await database.write((queries) => enterRuns(queries, playerId, { in: serials }));
  }
}

/** Reads every run of the player, and holds no lock. */
async function surveyRuns(database: Database, { playerId, leaving }: Scope): Promise<Survey> {
  const batches = inBatches<PlacedRun & { hidden: boolean }, number>(
    ({ serial }) => serial,
    (after = 0) =>
      database.read(({ run }) =>
        run.findMany({
          where: { playerId, serial: { gt: after } },
          select: { ...PLACING_FIELDS, hidden: true },
          orderBy: { serial: 'asc' },
          take: RUNS_PER_READ,
        }),
      ),
  );
  const leaders = new Map<string, PlacedRun>();
  const hidden: number[] = [];
  let last = 0;
  for await (const runs of batches) {
    for (const run of runs) {
      last = run.serial;
      if (run.hidden) hidden.push(run.serial);
      if (run.hidden || run.serial === leaving?.serial) continue;
      for (const board of boardsOf(run.ticket, run))
        if (run.score > (leaders.get(board)?.score ?? -1)) leaders.set(board, run);
    }
  }
  const boards = leaving ? boardsOf(leaving.ticket, leaving) : [...leaders.keys()];
  const best = new Set(boards.flatMap((board) => leaders.get(board)?.serial ?? []));
  return { best: [...best].sort((a, b) => b - a), hidden, last };
}

/** Whether another command has hidden or restored a run since, so that the best may be others now. */
async function isOutdated({ run }: Reads, { best, hidden }: Survey): Promise<boolean> {
  const someAre = async (serials: readonly number[], isHidden: boolean): Promise<boolean> =>
    (await run.findMany({ where: { serial: { in: [...serials] }, hidden: isHidden }, select: { serial: true } }))
      .length > 0;
  return (await someAre(best, true)) || someAre(hidden, false);
}
