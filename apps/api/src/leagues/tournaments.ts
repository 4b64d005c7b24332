import type { DescribedGame } from '@out-of-order/engine';
import {
  DAY_MS,
  graceEndOf,
  type OwnRound,
  phaseOf,
  type RoundRequest,
  TOURNAMENT_LIMITS,
  type Tournament,
  type TournamentRequest,
} from '@out-of-order/protocol';
import { isOfPuzzle } from '../boards/puzzles.ts';
import type { Database, Reads, RoundRow, TournamentRow } from '../database/database.ts';
import { idForRequest, newId } from '../lib/ids.ts';
import { categoryOf, TicketError } from '../tickets/tickets.ts';
import { checkedName, LeagueError, noSuch } from './league-error.ts';
import { expectMember, expectOwner } from './members.ts';
import { purgeTournament } from './removal.ts';
import { describeRound, readTournament } from './results.ts';

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  clock(): Date;
}

type NewRound = Omit<RoundRow, 'tournamentId' | 'seed'>;

export class Tournaments {
  readonly #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  create(leagueId: string, playerId: string, request: TournamentRequest): Promise<Tournament> {
    const { games, database, clock } = this.#dependencies;
    const [id, now] = [idForRequest(`${playerId} ${leagueId}`, request.requestId), clock()];
    return database.write(async (queries) => {
      await expectOwner(queries, leagueId, playerId);
      const made = await queries.tournament.findUnique({ where: { id } });
      if (made) return readTournament(queries, made, now);
      const name = checkedName(request.name);
      const rounds = request.rounds.map((round, index) => checkRound(games, round, index, now));
      await expectRoomForTournament(queries, leagueId, now);
      const data = { id, leagueId, name, ...spanOf(rounds), rounds: { createMany: { data: rounds } } };
      return readTournament(queries, await queries.tournament.create({ data }), now);
    });
  }

  /** The same for every member. The caller checks who may read it, with `countTries`. */
  read(id: string): Promise<Tournament> {
    const { database, clock } = this.#dependencies;
    return database.read(async (queries) => readTournament(queries, await findTournament(queries, id), clock()));
  }

  /** How many tries a member has taken in each round that they have played, by its id. It refuses anyone else. */
  async countTries(id: string, playerId: string): Promise<Record<string, number>> {
    const { tables } = this.#dependencies.database;
    await expectMember(tables, (await findTournament(tables, id)).leagueId, playerId, 'tournament');
    const counts = await tables.$queryRaw<{ id: string; tries: bigint }[]>`
      SELECT o.id, COUNT(*) AS tries FROM "Round" o CROSS JOIN "Ticket" t
      WHERE o."tournamentId" = ${id} AND t."roundId" = o.id AND t."playerId" = ${playerId} GROUP BY o.id`;
    return Object.fromEntries(counts.map((round) => [round.id, Number(round.tries)]));
  }

  async delete(id: string, playerId: string): Promise<void> {
    const { database } = this.#dependencies;
    await expectOwner(database.tables, (await findTournament(database.tables, id)).leagueId, playerId, 'tournament');
    await purgeTournament(database, id);
  }

  readRound(id: string, playerId: string): Promise<OwnRound> {
    const { database, clock } = this.#dependencies;
    return database.read(async (queries) => {
      const { tournament, ...round } = await findRound(queries, id, playerId);
      const tickets = await queries.ticket.findMany({
        where: { roundId: id, playerId },
        select: { try: true, run: { select: { score: true, hidden: true } } },
        orderBy: { try: 'asc' },
      });
      const roundCount = await queries.round.count({ where: { tournamentId: tournament.id } });
      return {
        ...describeRound(round),
        league: tournament.leagueId,
        tournament: { id: tournament.id, name: tournament.name, roundCount },
        taken: tickets.map(({ run, ...ticket }) => ({
          try: ticket.try ?? 0,
          score: run && (run.hidden ? 0 : run.score),
        })),
        now: clock().toISOString(),
      };
    });
  }

  /** Closes an open round now, and opens any that was to follow it. A round that has closed is left as it is. */
  closeRound(id: string, playerId: string): Promise<void> {
    const { database, clock } = this.#dependencies;
    return database.write(async (queries) => {
      const now = clock();
      const { tournament, ...round } = await findRound(queries, id, playerId);
      await expectOwner(queries, tournament.leagueId, playerId);
      const phase = phaseOf(round, now.getTime());
      if (phase === 'upcoming') throw new LeagueError('round-closed', 'The round has not opened yet.');
      if (phase !== 'open') return;
      const where = { tournamentId: tournament.id };
      await queries.round.update({ where: { id }, data: { closesAt: now } });
      await queries.round.updateMany({ where: { ...where, opensAt: round.closesAt }, data: { opensAt: now } });
      const expiresAt = new Date(graceEndOf({ closesAt: now }));
      await queries.ticket.updateMany({ where: { roundId: id }, data: { expiresAt } });
      const data = spanOf(await queries.round.findMany({ where }));
      await queries.tournament.update({ where: { id: tournament.id }, data });
    });
  }
}

async function findTournament({ tournament }: Reads, id: string): Promise<TournamentRow> {
  const found = await tournament.findUnique({ where: { id } });
  if (!found) throw noSuch('tournament');
  return found;
}

/** Only for a member of its league. */
export async function findRound(
  queries: Reads,
  id: string,
  playerId: string,
): Promise<RoundRow & { tournament: TournamentRow }> {
  const found = await queries.round.findUnique({ where: { id }, include: { tournament: true } });
  if (!found) throw noSuch('round');
  await expectMember(queries, found.tournament.leagueId, playerId, 'round');
  return found;
}

function spanOf(rounds: readonly NewRound[]): Pick<TournamentRow, 'opensAt' | 'endsAt'> {
  return {
    opensAt: new Date(Math.min(...rounds.map(({ opensAt }) => opensAt.getTime()))),
    endsAt: new Date(Math.max(...rounds.map(graceEndOf))),
  };
}

function checkRound(games: readonly DescribedGame[], request: RoundRequest, index: number, now: Date): NewRound {
  const invalid = (fault: string): LeagueError => new LeagueError('invalid', `rounds/${index}/${fault}`);
  const { roundDays, daysAhead } = TOURNAMENT_LIMITS;
  const [opensAt, closesAt] = [new Date(request.opensAt), new Date(request.closesAt)];
  const daysBetween = (from: Date, to: Date): number => (to.getTime() - from.getTime()) / DAY_MS;
  if (closesAt <= opensAt) throw invalid('closesAt: a round must close after it opens.');
  if (closesAt <= now) throw invalid(`closesAt: that has passed. It is now ${now.toISOString()}.`);
  if (daysBetween(opensAt, closesAt) > roundDays) throw invalid(`closesAt: a round may last ${roundDays} days.`);
  if (daysBetween(now, opensAt) > daysAhead) throw invalid(`opensAt: a round must open within ${daysAhead} days.`);
  try {
    const { game, variant, rules } = categoryOf(games, { ...request, rules: request.rules ?? 'current' });
    if (isOfPuzzle(games, { game, variant }))
      throw invalid('variant: a puzzle cannot be a round, since a solution can be copied.');
    return { id: newId(), number: index + 1, game, variant, rules, opensAt, closesAt, tries: request.tries };
  } catch (error) {
    throw error instanceof TicketError && error.reason === 'unknown-variant' ? invalid(error.message) : error;
  }
}

async function expectRoomForTournament({ tournament }: Reads, leagueId: string, now: Date): Promise<void> {
  const { unfinishedPerLeague, perLeague } = TOURNAMENT_LIMITS;
  if ((await tournament.count({ where: { leagueId, endsAt: { gt: now } } })) >= unfinishedPerLeague)
    throw new LeagueError('too-many', `A league may have ${unfinishedPerLeague} tournaments that have not ended.`);
  if ((await tournament.count({ where: { leagueId } })) >= perLeague)
    throw new LeagueError('too-many', `A league may keep ${perLeague} tournaments. Delete an old one first.`);
}
