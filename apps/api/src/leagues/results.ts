// Reads tournaments with their standings, and keeps who won them.
import { hasEnded, type Round, type Tournament, type TournamentSummary } from '@out-of-order/protocol';
import type { Database, Queries, Reads, RoundRow, SqlQueries, TournamentRow } from '../database/database.ts';
import { list, type Sql, sql } from '../database/sql.ts';
import { asShown, SHOWN_FIELDS, type ShownRow } from '../players/repository.ts';
import { type BestTry, type Placing, rankStandings } from './standings.ts';

export function describeRound({ id, number, game, variant, rules, opensAt, closesAt, tries }: RoundRow): Round {
  return { id, number, game, variant, rules, opensAt: opensAt.toISOString(), closesAt: closesAt.toISOString(), tries };
}

function summarise({ id, name, opensAt, endsAt }: TournamentRow): Omit<TournamentSummary, 'winners'> {
  return { id, name, opensAt: opensAt.toISOString(), endsAt: endsAt.toISOString() };
}

export async function findTournaments({ tournament }: Reads, leagueId: string): Promise<TournamentSummary[]> {
  const winners = { where: { hasWon: true, player: { banned: false } }, select: { player: { select: SHOWN_FIELDS } } };
  const rows = await tournament.findMany({
    where: { leagueId },
    include: { contestants: winners },
    orderBy: [{ opensAt: 'desc' }, { id: 'asc' }],
  });
  return rows.map((row) => ({ ...summarise(row), winners: row.contestants.map(({ player }) => asShown(player)) }));
}

export async function readTournament(queries: Reads, tournament: TournamentRow, now: Date): Promise<Tournament> {
  const { rounds, placings } = await findPlacings(queries, tournament.id);
  const contestants = await queries.$queryRaw<ShownRow[]>`
    SELECT p.id, p.name, p.bot, p.look FROM "Contestant" c JOIN "Player" p ON p.id = c."playerId"
    WHERE c."tournamentId" = ${tournament.id}`;
  const players = new Map(contestants.map((player) => [player.id, asShown(player)]));
  const standings = placings.flatMap(({ playerId, ...placing }) => {
    const player = players.get(playerId);
    return player ? { ...placing, player } : [];
  });
  const winners = hasEnded(tournament, now.getTime()) ? standings.filter(({ rank }) => rank === 1) : [];
  return {
    ...summarise(tournament),
    winners: winners.map(({ player }) => player),
    rounds: rounds.map(describeRound),
    standings,
  };
}

/** A player's place in a round, among those whom its tournament counts. */
export async function rankInRound({ read }: Database, roundId: string, playerId: string): Promise<number | null> {
  const tries = await read((queries) => findBestTries(queries, roundId));
  const own = tries.find((each) => each.playerId === playerId);
  return own ? 1 + tries.filter(({ score }) => score > own.score).length : null;
}

/** Notes the winners of those that have ended, so that counting trophies need not rank every past tournament. */
export async function settleTournaments(database: Database, leagueId: string, now: Date): Promise<void> {
  const due = await database.tables.tournament.findMany({
    where: { leagueId, isSettled: false, endsAt: { lte: now } },
  });
  for (const { id: tournamentId } of due) {
    await database.write(async (queries) => {
      const { placings } = await findPlacings(queries, tournamentId);
      const playerId = { in: placings.filter(({ rank }) => rank === 1).map((winner) => winner.playerId) };
      await queries.contestant.updateMany({ where: { tournamentId, hasWon: true }, data: { hasWon: false } });
      await queries.contestant.updateMany({ where: { tournamentId, playerId }, data: { hasWon: true } });
      await queries.tournament.updateMany({ where: { id: tournamentId }, data: { isSettled: true } });
    });
  }
}

/** For a change to these players' runs that may change who won, such as a ban. The next read settles them again. */
export async function unsettleTournamentsOf(queries: Queries, playerIds: readonly string[]): Promise<void> {
  if (playerIds.length === 0) return;
  await unsettle(queries, sql`SELECT "tournamentId" FROM "Contestant" WHERE "playerId" IN (${list(playerIds)})`);
}

/** A run that arrived in time may be stored after its tournament has ended. */
export async function unsettleRounds(queries: SqlQueries, roundIds: readonly string[]): Promise<void> {
  if (roundIds.length === 0) return;
  await unsettle(queries, sql`SELECT "tournamentId" FROM "Round" WHERE id IN (${list(roundIds)})`);
}

async function unsettle(queries: SqlQueries, tournamentIds: Sql): Promise<void> {
  await queries.$executeRaw`UPDATE "Tournament" SET "isSettled" = FALSE WHERE "isSettled" AND id IN (${tournamentIds})`;
}

async function findPlacings(
  queries: Reads,
  tournamentId: string,
): Promise<{ rounds: RoundRow[]; placings: Placing[] }> {
  const rounds = await queries.round.findMany({ where: { tournamentId }, orderBy: { number: 'asc' } });
  const tries: BestTry[][] = [];
  // Nobody has played a round that has no seed.
  for (const { id, seed } of rounds) tries.push(seed === null ? [] : await findBestTries(queries, id));
  const played = rounds.filter((_, index) => tries[index]?.length);
  const latest = played.sort((a, b) => a.opensAt.getTime() - b.opensAt.getTime()).at(-1);
  return { rounds, placings: rankStandings(tries, latest ? rounds.indexOf(latest) : -1) };
}

/** A round's board holds them. Moderation keeps it as it keeps any other, so it has no hidden run and no banned player. */
function findBestTries(queries: Reads, roundId: string): Promise<BestTry[]> {
  return queries.$queryRaw<BestTry[]>`
    SELECT e."entrantId" AS "playerId", e.score, e."runSerial", r.id AS run
    FROM "Round" o CROSS JOIN "Board" b CROSS JOIN "BoardEntry" e CROSS JOIN "Contestant" c CROSS JOIN "Run" r
    WHERE o.id = ${roundId} AND b."roundId" = o.id AND e."boardId" = b.id AND r.serial = e."runSerial"
      AND c."tournamentId" = o."tournamentId" AND c."playerId" = e."entrantId" AND NOT c."hasWithdrawn"`;
}
