import { boardsOf, entrantOf, identityOf } from '../boards/board.ts';
import { Entries } from '../boards/entries.ts';
import { removeEntries } from '../boards/repository.ts';
import { inGroupsOf, letOthersWrite } from '../database/batches.ts';
import type { Database, Queries, Reads } from '../database/database.ts';
import { IS_NAMELESS, walkSeatsOf } from '../players/teams.ts';
import {
  findShownRuns,
  findTeamIds,
  type Owner,
  type PlacedRun,
  reclassifyRuns,
  removeEntriesOfBanned,
  type Serials,
  someRunsAre,
  walkPlacedRuns,
} from './repository.ts';

// A player may have any number of runs and entries, so the write lock is only ever held for a few of them.
// The first few share a transaction with the change that causes them. If the rest is cut short, it can be run again.

const ROWS_PER_WRITE = 100;

type Change = (queries: Queries) => Promise<void>;
const NO_CHANGE: Change = async () => {};

interface Scope {
  readonly owner: Owner;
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
  const removeSome = async (queries: Queries): Promise<boolean> =>
    (await removeEntriesOfBanned(queries, playerId, ROWS_PER_WRITE)) === ROWS_PER_WRITE;
  let hasMore = await database.write((queries) => ban(queries).then(() => removeSome(queries)));
  while (hasMore) hasMore = await letOthersWrite().then(() => database.write(removeSome));

  // A team stays on its boards for as long as it has somebody to name.
  for await (const seats of walkSeatsOf(database.tables, playerId)) {
    const runSerial = { in: seats.map((seat) => seat.runSerial) };
    await database.write((queries) => removeEntries(queries, { runSerial, run: IS_NAMELESS }));
    await letOthersWrite();
  }
}

/** For a player who has become a bot, or a person: takes their runs, and their teams', off the boards of the other kind. */
export async function leaveOtherKindsBoards(database: Database, playerId: string): Promise<void> {
  const reclassify = async (serials: number[]): Promise<void> => {
    for (const group of inGroupsOf(ROWS_PER_WRITE, serials)) {
      await database.write((queries) => reclassifyRuns(queries, group));
      await letOthersWrite();
    }
  };
  for await (const runs of walkPlacedRuns(database, { playerId, teamId: null }))
    await reclassify(runs.map(({ serial }) => serial));
  for await (const seats of walkSeatsOf(database.tables, playerId))
    await reclassify(seats.map(({ runSerial }) => runSerial));
}

/** Makes a change that lets a player onto boards, and fills their places there and their teams'. */
export async function refillEveryBoard(
  database: Database,
  playerId: string,
  change: Change = NO_CHANGE,
): Promise<void> {
  await refillBoards(database, { owner: { playerId, teamId: null } }, change);
  const teamIds = new Set<string>();
  for await (const seats of walkSeatsOf(database.tables, playerId)) {
    const serials = seats.map(({ runSerial }) => runSerial);
    for (const teamId of await findTeamIds(database.tables, serials)) teamIds.add(teamId);
  }
  for (const teamId of teamIds) await refillBoards(database, { owner: { playerId: null, teamId } }, NO_CHANGE);
}

/** Makes a change that leaves a player's places on boards empty, and fills each with their best run. */
export async function refillBoards(database: Database, scope: Scope, change: Change): Promise<void> {
  const { owner } = scope;
  const survey = await surveyRuns(database, scope);
  const [first = [], ...later] = inGroupsOf(ROWS_PER_WRITE, survey.best);

  const isChanged = await database.write(async (queries) => {
    if (await isOutdated(queries, survey)) return false;
    await change(queries);
    await enterRuns(queries, owner, { in: first });
    await enterRuns(queries, owner, { gt: survey.last });
    return true;
  });
  if (!isChanged) return refillBoards(database, scope, change);

  for (const serials of later) {
    await letOthersWrite();
    await database.write((queries) => enterRuns(queries, owner, { in: serials }));
  }
}

/** Reads every run of the player, and holds no lock. */
async function surveyRuns(database: Database, { owner, leaving }: Scope): Promise<Survey> {
  const leaders = new Map<string, PlacedRun>();
  const hidden: number[] = [];
  let last = 0;
  for await (const runs of walkPlacedRuns(database, owner)) {
    for (const run of runs) {
      last = run.serial;
      if (run.hidden) hidden.push(run.serial);
      if (run.hidden || run.serial === leaving?.serial) continue;
      for (const board of boardsOf(run.ticket, run).map(identityOf))
        if (run.score > (leaders.get(board)?.score ?? -1)) leaders.set(board, run);
    }
  }
  const boards = leaving ? boardsOf(leaving.ticket, leaving).map(identityOf) : [...leaders.keys()];
  const best = new Set(boards.flatMap((board) => leaders.get(board)?.serial ?? []));
  return { best: [...best].sort((a, b) => b - a), hidden, last };
}

/** Whether another command has hidden or restored a run since the survey, which may change which runs are best. */
async function isOutdated(queries: Reads, { best, hidden }: Survey): Promise<boolean> {
  return (await someRunsAre(queries, best, { hidden: true })) || someRunsAre(queries, hidden, { hidden: false });
}

/** Puts some of a player's runs on each board where they beat the player's entry, unless they are not shown. */
export async function enterRuns(queries: Queries, owner: Owner, serials: Serials): Promise<void> {
  const runs = await findShownRuns(queries, owner, serials);
  const entries = await Entries.load(
    queries,
    runs.flatMap((run) => boardsOf(run.ticket, run)),
    [entrantOf(owner)],
  );
  for (const run of runs) entries.offer(boardsOf(run.ticket, run), { ...run, entrantId: entrantOf(run) });
  await entries.save(queries);
}
