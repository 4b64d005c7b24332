import type { BoardEntry } from '@out-of-order/protocol';
import { inGroupsOf } from '../database/batches.ts';
import type { BoardRow, EntryRow, Queries, Reads, RunRow, SqlQueries, SqlReads } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { columnsAndValues, list, raw, sql } from '../database/sql.ts';
import { asShown, type ShownRow } from '../players/repository.ts';
import { whoPlayed } from '../players/teams.ts';
import type { Board } from './board.ts';
import type { Place } from './cursor.ts';
import type { RankedPlace } from './neighbours.ts';
import { adjustCounts } from './score-counts.ts';

const ROWS_PER_STATEMENT = 1000;
const BOARDS_PER_STATEMENT = 100;
const TICKETS_AT_A_TIME = 200;

/** Gives its id. */
export async function insertBoard(queries: SqlQueries, board: Board): Promise<number> {
  const [row] = await queries.$queryRaw<
    [{ id: number }]
  >`INSERT INTO "Board" ${columnsAndValues([board])} RETURNING id`;
  return row.id;
}

export interface StoredEntries {
  readonly boards: readonly BoardRow[];
  readonly entries: readonly EntryRow[];
}

/** Those of these boards that have a row, and these entrants' entries on them. */
export async function findEntries(
  queries: SqlReads,
  wanted: readonly Board[],
  entrantIds: readonly string[],
): Promise<StoredEntries> {
  const boards = new Map<number, BoardRow>();
  const entries: EntryRow[] = [];
  for (const group of inGroupsOf(BOARDS_PER_STATEMENT, wanted)) {
    // One subquery for each board. Given a chain of ORs, SQLite would scan every board that the variant has ever had.
    const ids = group.map(
      ({ roundId, game, variant, version, seats, period, firstDay, liveOnly, bots }) =>
        sql`(SELECT id FROM "Board" WHERE "roundId" = ${roundId} AND game = ${game} AND variant = ${variant}
          AND version = ${version} AND seats = ${seats} AND period = ${period} AND "firstDay" = ${firstDay}
          AND "liveOnly" = ${liveOnly} AND bots = ${bots})`,
    );
    const rows = await queries.$queryRaw<(BoardRow & Omit<EntryRow, 'boardId'>)[]>`
      SELECT b.*, e."entrantId", e.score, e."runSerial"
      FROM "Board" b LEFT JOIN "BoardEntry" e ON e."boardId" = b.id AND e."entrantId" IN (${list(entrantIds)})
      WHERE b.id IN (${list(ids)})`;
    for (const { entrantId, score, runSerial, ...board } of rows) {
      boards.set(board.id, board);
      if (entrantId) entries.push({ boardId: board.id, entrantId, score, runSerial });
    }
  }
  return { boards: [...boards.values()], entries };
}

export async function findEntry(queries: SqlReads, board: Board, entrantId: string): Promise<EntryRow | undefined> {
  return (await findBoard(queries, board, entrantId))?.own;
}

/** Undefined if the board has no row. */
export async function findBoard(
  queries: SqlReads,
  board: Board,
  entrantId = '',
): Promise<{ boardId: number; own: EntryRow | undefined } | undefined> {
  const {
    boards: [row],
    entries: [own],
  } = await findEntries(queries, [board], [entrantId]);
  return row && { boardId: row.id, own };
}

/** On a board of teams, the best entry of a room's team that a player had a seat in. */
export function findBestSeatedEntry(queries: SqlReads, boardId: number, playerId: string): Promise<EntryRow[]> {
  // The sum keeps the planner from starting with the board, which may be far longer than a player's list of seats.
  return queries.$queryRaw<EntryRow[]>`
    SELECT e.* FROM "TeamSeat" s JOIN "Player" p ON p.id = s."playerId" JOIN "BoardEntry" e ON e."runSerial" = s."runSerial"
    WHERE s."playerId" = ${playerId} AND NOT p.banned AND e."boardId" + 0 = ${boardId}
    ORDER BY e.score DESC, e."runSerial" LIMIT 1`;
}

/** The entries that a league's members hold, in no order. A member's is one step in the index, however long the board. */
export async function findMembersEntries(queries: SqlReads, boardId: number, leagueId: string): Promise<Place[]> {
  // They come as one value, since the driver takes as long to hand over 500 rows as SQLite takes to find them.
  // CROSS JOIN keeps SQLite from starting with the board.
  const [found] = await queries.$queryRaw<{ pairs: string | null }[]>`
    SELECT string_agg('[' || e.score || ',' || e."runSerial" || ']', ',') AS pairs
    FROM "Membership" m CROSS JOIN "BoardEntry" e
    WHERE m."leagueId" = ${leagueId} AND e."entrantId" = m."playerId" AND e."boardId" = ${boardId}`;
  const pairs: [number, number][] = JSON.parse(`[${found?.pairs ?? ''}]`);
  return pairs.map(([score, runSerial]) => ({ score, runSerial }));
}

/** The entries of rooms' teams that have nobody from outside a league, each once for every member in it. */
export function findMembersSeats(queries: SqlReads, boardId: number, leagueId: string): Promise<(Place & Seated)[]> {
  return queries.$queryRaw<(Place & Seated)[]>`
    SELECT e.score, e."runSerial", e."entrantId", s."playerId"
    FROM "Membership" m CROSS JOIN "Player" p CROSS JOIN "TeamSeat" s CROSS JOIN "BoardEntry" e
    WHERE m."leagueId" = ${leagueId} AND p.id = m."playerId" AND NOT p.banned AND s."playerId" = m."playerId"
      AND e."runSerial" = s."runSerial" AND e."boardId" + 0 = ${boardId}
      AND NOT EXISTS (
        SELECT 1 FROM "TeamSeat" other WHERE other."runSerial" = s."runSerial" AND NOT EXISTS (
          SELECT 1 FROM "Membership" om WHERE om."leagueId" = ${leagueId} AND om."playerId" = other."playerId"))`;
}

type Seated = Pick<EntryRow, 'entrantId'> & { readonly playerId: string };

/** `replaced` are the stored entries that some of `entries` take the place of. */
export async function upsertEntries(
  queries: SqlQueries,
  entries: readonly EntryRow[],
  replaced: readonly EntryRow[],
): Promise<void> {
  for (const group of inGroupsOf(ROWS_PER_STATEMENT, entries)) {
    await queries.$executeRaw`INSERT INTO "BoardEntry" ${columnsAndValues(group)}
      ON CONFLICT ("entrantId", "boardId") DO UPDATE SET score = excluded.score, "runSerial" = excluded."runSerial"`;
  }
  await adjustCounts(queries, entries, replaced);
}

export async function removeEntries(queries: Queries, where: Prisma.BoardEntryWhereInput): Promise<void> {
  await adjustCounts(queries, [], await queries.boardEntry.findMany({ where }));
  await queries.boardEntry.deleteMany({ where });
}

/** Deletes a few of these tickets, with their runs and those runs' entries. Gives whether more may be left. */
export async function deleteSomeTickets(queries: Queries, where: Prisma.TicketWhereInput): Promise<boolean> {
  const tickets = await queries.ticket.findMany({
    where,
    select: { id: true, run: { select: { serial: true } } },
    take: TICKETS_AT_A_TIME,
  });
  await removeEntries(queries, { runSerial: { in: tickets.flatMap(({ run }) => run?.serial ?? []) } });
  await queries.ticket.deleteMany({ where: { id: { in: tickets.map(({ id }) => id) } } });
  return tickets.length === TICKETS_AT_A_TIME;
}

/** Reads these entries' runs and players, and gives a function that adds them to one's rank, unless its run has gone. */
export async function describeEntries(
  queries: SqlReads,
  { seats }: Pick<Board, 'seats'>,
  rows: readonly RankedPlace[],
): Promise<(row: RankedPlace) => BoardEntry | undefined> {
  if (rows.length === 0) return () => undefined;
  const serials = rows.map(({ runSerial }) => runSerial);
  const runs = await (seats > 1 ? describeTeamRuns : describeRuns)(queries, serials);
  return ({ rank, score, runSerial }) => {
    const run = runs.get(runSerial);
    return run && { rank, score, ...run };
  };
}

type Described = Omit<BoardEntry, 'rank' | 'score'>;
type RunAndPlayer = ShownRow & Pick<RunRow, 'serial' | 'live' | 'playedAt'> & { readonly run: string };
const RUN_AND_PLAYER = raw('r.serial, r.id AS run, r.live, r."playedAt", p.id, p.name, p.bot, p.look');

function runOf({ run, live, playedAt }: RunAndPlayer): Pick<Described, 'run' | 'live' | 'playedAt'> {
  return { run, live, playedAt: playedAt.toISOString() };
}

/** What a page shows of each entry's run and player, by the run's serial. */
async function describeRuns(queries: SqlReads, serials: readonly number[]): Promise<Map<number, Described>> {
  const rows = await queries.$queryRaw<RunAndPlayer[]>`
    SELECT ${RUN_AND_PLAYER} FROM "Run" r JOIN "Player" p ON p.id = r."playerId" WHERE r.serial IN (${list(serials)})`;
  return new Map(rows.map((row) => [row.serial, { player: asShown(row), ...runOf(row) }]));
}

/** The same for a board of teams. */
async function describeTeamRuns(queries: SqlReads, serials: readonly number[]): Promise<Map<number, Described>> {
  const rows = await queries.$queryRaw<(RunAndPlayer & { seats: number; seat: number | null })[]>`
    SELECT ${RUN_AND_PLAYER}, t.seats, s.seat
    FROM "Run" r JOIN "Ticket" t ON t.id = r."ticketId" LEFT JOIN "TeamSeat" s ON s."runSerial" = r.serial
      JOIN "Player" p ON p.id = COALESCE(s."playerId", r."playerId")
    WHERE r.serial IN (${list(serials)}) AND NOT p.banned`;
  return new Map(
    rows.flatMap((row) => {
      const seats = rows.flatMap((player) =>
        player.serial === row.serial && player.seat !== null ? { seat: player.seat, player } : [],
      );
      const who = whoPlayed({ player: row.seat === null ? row : null, seats, ticket: row });
      return who ? [[row.serial, { ...who, ...runOf(row) }]] : [];
    }),
  );
}

export type OwnEntry = Pick<Board, 'game' | 'variant' | 'version'> &
  Pick<EntryRow, 'boardId' | 'score'> & { readonly run: string };

/** A player's entries on the boards of all time, or of one day. Boards of live runs and of teams are left out. */
export function findOwnEntries(
  queries: Reads,
  playerId: string,
  period: 'all' | 'daily',
  firstDay = '',
): Promise<OwnEntry[]> {
  return queries.$queryRaw<OwnEntry[]>`
    SELECT b.game, b.variant, b.version, e."boardId", e.score, r.id AS run
    FROM "BoardEntry" e JOIN "Board" b ON b.id = e."boardId" JOIN "Run" r ON r.serial = e."runSerial"
    WHERE e."entrantId" = ${playerId} AND b.seats = 1 AND b.period = ${period} AND b."firstDay" = ${firstDay} AND NOT b."liveOnly"
    ORDER BY b.game, b.variant, b.version`;
}

export type Best = Pick<Board, 'variant' | 'version' | 'seats'> & Pick<EntryRow, 'score'>;

/** A player's best score on each board of all time, alone or in any team. */
export async function findBests(queries: Reads, playerId: string): Promise<Best[]> {
  const bests = await queries.$queryRaw<Best[]>`
    SELECT b.variant, b.version, b.seats, MAX(own.score) AS score FROM (
      SELECT "boardId", score FROM "BoardEntry" WHERE "entrantId" = ${playerId}
      UNION ALL
      SELECT e."boardId", e.score FROM "TeamSeat" s JOIN "BoardEntry" e ON e."runSerial" = s."runSerial"
      WHERE s."playerId" = ${playerId}
    ) own JOIN "Board" b ON b.id = own."boardId"
    WHERE b.period = 'all' GROUP BY b.variant, b.version, b.seats`;
  return bests.map((best) => ({ ...best, score: Number(best.score) }));
}

/** The days on which a player is on some daily board. */
export async function findDailyDays(queries: Reads, playerId: string): Promise<Set<string>> {
  const boards = await queries.$queryRaw<Pick<Board, 'firstDay'>[]>`
    SELECT DISTINCT b."firstDay" FROM "BoardEntry" e JOIN "Board" b ON b.id = e."boardId"
    WHERE e."entrantId" = ${playerId} AND b.period = 'daily'`;
  return new Set(boards.map(({ firstDay }) => firstDay));
}
