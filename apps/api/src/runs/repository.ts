import { dayOf, type RunSummary } from '@out-of-order/protocol';
import { inBatches } from '../database/batches.ts';
import type {
  Database,
  PlayerRow,
  Queries,
  Reads,
  RunRow,
  SeatRow,
  SqlQueries,
  SqlReads,
  TicketRow,
} from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { columnsAndValues, list } from '../database/sql.ts';
import { HAS_NAMED_PLAYER, WHO_PLAYED, whoPlayed } from '../players/teams.ts';

/** The runs that are on boards and can be watched. */
export const IS_SHOWN = { hidden: false, ...HAS_NAMED_PLAYER };

/** Programs that know only format 1 read a player's lists of runs, so those lists hold no team's. */
export const IS_SOLO = { ticket: { seats: 1 } } as const;

/** The runs that anyone may know of. A tournament's are for its league alone. */
export const IS_PUBLIC_SOLO = { ticket: { ...IS_SOLO.ticket, roundId: null } } as const;

/** Who asks for a run: a player, a league's TV, or with neither, a stranger. */
export interface Asker {
  readonly playerId?: string | undefined;
  readonly leagueId?: string;
}

function isShownTo({ playerId, leagueId }: Asker): Prisma.RunWhereInput {
  if (leagueId) return { ...IS_SHOWN, ticket: { round: { tournament: { leagueId } } } };
  const league = { members: { some: { playerId, player: { banned: false } } } };
  const ownOrTheirLeagues = playerId ? [{ playerId }, { round: { tournament: { league } } }] : [];
  return { ...IS_SHOWN, ticket: { OR: [{ roundId: null }, ...ownOrTheirLeagues] } };
}

const SUMMARY_FIELDS = {
  id: true,
  score: true,
  steps: true,
  hash: true,
  live: true,
  playedAt: true,
  ...WHO_PLAYED,
  ticket: {
    select: { game: true, variant: true, rules: true, seats: true, daily: true, issuedAt: true, roundId: true },
  },
} as const;

function summarise(run: Prisma.RunGetPayload<{ select: typeof SUMMARY_FIELDS }>): RunSummary | undefined {
  const { id, score, steps, hash, live, playedAt } = run;
  const { game, variant, rules, daily, issuedAt, roundId } = run.ticket;
  const who = whoPlayed(run);
  const times = { day: dayOf(issuedAt), playedAt: playedAt.toISOString() };
  return (
    who && { id, score, steps, hash, live, ...who, game, variant, rules, daily, ...times, round: roundId ?? undefined }
  );
}

export async function findShownRun({ run }: Reads, id: string, asker: Asker): Promise<RunSummary | undefined> {
  const found = await run.findFirst({ where: { id, ...isShownTo(asker) }, select: SUMMARY_FIELDS });
  return found ? summarise(found) : undefined;
}

/** Newest first, without the hidden ones. */
export async function findLatestRuns(queries: Reads, where: Prisma.RunWhereInput, take: number): Promise<RunSummary[]> {
  const runs = await queries.run.findMany({
    where: { ...where, hidden: false },
    select: SUMMARY_FIELDS,
    orderBy: { serial: 'desc' },
    take,
  });
  return runs.flatMap((run) => summarise(run) ?? []);
}

export type WholeRun = RunRow & { readonly ticket: TicketRow };

export function findShownReplay(
  { run }: Reads,
  id: string,
  asker: Asker,
): Promise<Pick<WholeRun, 'ticket' | 'inputs'> | null> {
  return run.findFirst({ where: { id, ...isShownTo(asker) }, select: { ticket: true, inputs: true } });
}

export function findRunOfTicket({ run }: Reads, ticketId: string): Promise<RunRow | null> {
  return run.findUnique({ where: { ticketId } });
}

/** Those that have no run yet, and whose players, if they have one, exist and are not banned. Each has whether it is a bot's. */
export async function findUsableTickets(queries: SqlReads, ids: readonly string[]): Promise<Map<string, boolean>> {
  const tickets = await queries.$queryRaw<{ id: string; bot: boolean | null }[]>`
    SELECT t.id, p.bot FROM "Ticket" t LEFT JOIN "Player" p ON p.id = t."playerId"
    WHERE t.id IN (${list(ids)})
      AND p.banned IS NOT TRUE AND NOT EXISTS (SELECT 1 FROM "Run" r WHERE r."ticketId" = t.id)`;
  return new Map(tickets.map(({ id, bot }) => [id, bot === true]));
}

export type NewRun = Omit<RunRow, 'serial' | 'hidden'>;

/** Gives each run's serial, by its id. */
export async function insertRuns(queries: SqlQueries, runs: readonly NewRun[]): Promise<Map<string, number>> {
  const rows = await queries.$queryRaw<Pick<RunRow, 'id' | 'serial'>[]>`
    INSERT INTO "Run" ${columnsAndValues(runs)} RETURNING id, serial`;
  return new Map(rows.map(({ id, serial }) => [id, serial]));
}

/** Those of these players that still exist. */
export async function findStandings(
  queries: SqlReads,
  ids: readonly string[],
): Promise<Map<string, Pick<PlayerRow, 'banned' | 'bot'>>> {
  if (ids.length === 0) return new Map();
  const players = await queries.$queryRaw<Pick<PlayerRow, 'id' | 'banned' | 'bot'>[]>`
    SELECT id, banned, bot FROM "Player" WHERE id IN (${list(ids)})`;
  return new Map(players.map(({ id, ...standing }) => [id, standing]));
}

export async function insertSeats(queries: SqlQueries, seats: readonly SeatRow[]): Promise<void> {
  if (seats.length > 0) await queries.$executeRaw`INSERT INTO "TeamSeat" ${columnsAndValues(seats)}`;
}

/** It may be there already, from a try whose answer was lost. */
export async function insertTicketOnce({ ticket }: Queries, create: TicketRow): Promise<void> {
  await ticket.upsert({ where: { id: create.id }, create, update: {} });
}

const RUNS_AT_A_TIME = 50;

/** In order of arrival. Each batch is from one moment, so no run lacks its ticket. */
export function walkRuns(database: Database, where: Prisma.RunWhereInput): AsyncGenerator<WholeRun[]> {
  return inBatches<WholeRun, number>(
    ({ serial }) => serial,
    (after = 0) =>
      database.read(({ run }) =>
        run.findMany({
          where: { AND: [where, { serial: { gt: after } }] },
          include: { ticket: true },
          orderBy: { serial: 'asc' },
          take: RUNS_AT_A_TIME,
        }),
      ),
  );
}

/** The runs that have their replays. Those that arrive later are left out, or a walk beside a busy server would never end. */
export async function listReplays(database: Database): Promise<{ count: number; batches: AsyncGenerator<WholeRun[]> }> {
  const last = await database.tables.run.findFirst({ select: { serial: true }, orderBy: { serial: 'desc' } });
  const where = { inputs: { not: null }, serial: { lte: last?.serial ?? 0 } };
  return { count: await database.tables.run.count({ where }), batches: walkRuns(database, where) };
}
