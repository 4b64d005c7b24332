import { removeEntries } from '../boards/repository.ts';
import { inBatches } from '../database/batches.ts';
import type { Database, Queries, Reads } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { newId } from '../lib/ids.ts';
import { IS_SHOWN } from '../runs/repository.ts';

const RUNS_PER_READ = 500;

/** A report of a name has this in place of a run's id. */
export const NO_RUN = '';

export type Report = Prisma.ReportGetPayload<{ include: { player: true; reporter: true } }>;

/** Oldest first. */
export function findReports({ report }: Reads): Promise<Report[]> {
  return report.findMany({ include: { player: true, reporter: true }, orderBy: { createdAt: 'asc' } });
}

export async function upsertReport(
  { report }: Queries,
  about: Pick<Report, 'reporterId' | 'playerId' | 'runId'>,
  reason: string,
  createdAt: Date,
): Promise<void> {
  await report.upsert({
    where: { reporterId_playerId_runId: about },
    create: { id: newId(), ...about, reason, createdAt },
    update: { reason },
  });
}

/** Gives how many there were. */
export async function deleteReports(
  { report }: Queries,
  where: { id: string } | { playerId: string; runId?: string | { not: string } } | { runId: string },
): Promise<number> {
  return (await report.deleteMany({ where })).count;
}

export type LeagueReport = Prisma.LeagueReportGetPayload<{ include: typeof ABOUT_LEAGUE }>;

const ABOUT_LEAGUE = {
  reporter: true,
  league: { include: { tournaments: { orderBy: { opensAt: 'desc' }, take: 5 } } },
} as const;

/** Oldest first, each with its league's latest tournaments, whose names may be what is wrong. */
export function findLeagueReports({ leagueReport }: Reads): Promise<LeagueReport[]> {
  return leagueReport.findMany({ include: ABOUT_LEAGUE, orderBy: { createdAt: 'asc' } });
}

export async function upsertLeagueReport(
  { leagueReport }: Queries,
  about: Pick<LeagueReport, 'reporterId' | 'leagueId'>,
  reason: string,
  createdAt: Date,
): Promise<void> {
  const create = { id: newId(), ...about, reason, createdAt };
  await leagueReport.upsert({ where: { reporterId_leagueId: about }, create, update: { reason } });
}

export async function updateBanned({ player }: Queries, id: string, banned: boolean): Promise<void> {
  await player.updateMany({ where: { id }, data: { banned } });
}

export async function updateBot({ player }: Queries, id: string, bot: boolean): Promise<void> {
  await player.updateMany({ where: { id }, data: { bot } });
}

const HAS_BOT = {
  OR: [{ player: { bot: true } }, { seats: { some: { player: { bot: true } } } }],
} satisfies Prisma.RunWhereInput;

/** Marks each of these runs by whether a bot is now among its players. Those that change leave their boards. */
export async function reclassifyRuns(queries: Queries, serials: number[]): Promise<void> {
  const among = { serial: { in: serials } };
  const found = await queries.run.findMany({ where: { ...among, ...HAS_BOT }, select: { serial: true } });
  const ofBots = found.map(({ serial }) => serial);
  const ofPeople = serials.filter((serial) => !ofBots.includes(serial));
  for (const [byBot, some] of [
    [true, ofBots],
    [false, ofPeople],
  ] as const) {
    await removeEntries(queries, { runSerial: { in: some }, run: { byBot: !byBot } });
    await queries.run.updateMany({ where: { serial: { in: some }, byBot: !byBot }, data: { byBot } });
  }
}

export async function updateHidden({ run }: Queries, serial: number, hidden: boolean): Promise<void> {
  await run.updateMany({ where: { serial }, data: { hidden } });
}

/** Removes nothing if the player has been let back meanwhile. Gives how many it removed. */
export async function removeEntriesOfBanned(queries: Queries, playerId: string, most: number): Promise<number> {
  const where = { entrantId: playerId, run: { player: { banned: true } } };
  const some = await queries.boardEntry.findMany({ where, select: { boardId: true }, take: most });
  await removeEntries(queries, { entrantId: playerId, boardId: { in: some.map(({ boardId }) => boardId) } });
  return some.length;
}

/** What decides a run's boards and its place on them. */
const PLACING_FIELDS = {
  serial: true,
  playerId: true,
  teamId: true,
  score: true,
  live: true,
  hidden: true,
  byBot: true,
  playedAt: true,
  ticket: {
    select: { game: true, variant: true, rules: true, seats: true, daily: true, issuedAt: true, roundId: true },
  },
} as const;

export type PlacedRun = Prisma.RunGetPayload<{ select: typeof PLACING_FIELDS }>;
export type Serials = Prisma.IntFilter;

export function findPlacedRun({ run }: Reads, id: string): Promise<PlacedRun | null> {
  return run.findUnique({ where: { id }, select: PLACING_FIELDS });
}

/** Whose runs are meant: a player's, or a room's team's. */
export type Owner = Pick<PlacedRun, 'playerId' | 'teamId'>;

const runsOf = ({ playerId, teamId }: Owner): Prisma.RunWhereInput => (teamId === null ? { playerId } : { teamId });

/** The ids of everybody who played a run. */
export async function findPlayersOf({ teamSeat }: Reads, { playerId, serial }: PlacedRun): Promise<string[]> {
  if (playerId !== null) return [playerId];
  return (await teamSeat.findMany({ where: { runSerial: serial } })).map((seat) => seat.playerId);
}

export async function findTeamIds({ run }: Reads, serials: number[]): Promise<string[]> {
  const runs = await run.findMany({ where: { serial: { in: serials } }, select: { teamId: true } });
  return runs.flatMap(({ teamId }) => teamId ?? []);
}

export function findShownRuns({ run }: Reads, owner: Owner, serial: Serials): Promise<PlacedRun[]> {
  return run.findMany({ where: { ...runsOf(owner), serial, ...IS_SHOWN }, select: PLACING_FIELDS });
}

/** Every run of a player or a team, in order of arrival. */
export function walkPlacedRuns(database: Database, owner: Owner): AsyncGenerator<PlacedRun[]> {
  return inBatches<PlacedRun, number>(
    ({ serial }) => serial,
    (after = 0) =>
      database.read(({ run }) =>
        run.findMany({
          where: { ...runsOf(owner), serial: { gt: after } },
          select: PLACING_FIELDS,
          orderBy: { serial: 'asc' },
          take: RUNS_PER_READ,
        }),
      ),
  );
}

export async function someRunsAre(
  { run }: Reads,
  serials: readonly number[],
  { hidden }: { hidden: boolean },
): Promise<boolean> {
  return (await run.findMany({ where: { serial: { in: [...serials] }, hidden }, select: { serial: true } })).length > 0;
}
