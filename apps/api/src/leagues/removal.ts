// A tournament may have any number of runs, so it is deleted a few at a time. What is cut short can be asked for again.
import { deleteSomeTickets } from '../boards/repository.ts';
import { letOthersWrite } from '../database/batches.ts';
import type { Database, Queries } from '../database/database.ts';

/** Takes every member out, if `check` passes. From then on nobody can find the league, however long the rest takes. */
export async function disband(
  database: Database,
  id: string,
  check: (queries: Queries) => Promise<void>,
): Promise<void> {
  await database.write(async (queries) => {
    await check(queries);
    await queries.membership.deleteMany({ where: { leagueId: id } });
  });
  await purgeIfDeserted(database, id);
}

/** Nobody can join a league that has no members, so one that is deserted stays so. */
export async function purgeIfDeserted(database: Database, id: string): Promise<void> {
  const { tables } = database;
  if (await tables.membership.findFirst({ where: { leagueId: id } })) return;
  for (const tournament of await tables.tournament.findMany({ where: { leagueId: id } }))
    await purgeTournament(database, tournament.id);
  await database.write(({ league }) => league.deleteMany({ where: { id } }));
}

/** For the leagues whose deletion was cut short. */
export async function purgeDesertedLeagues(database: Database): Promise<void> {
  const deserted = await database.tables.league.findMany({ where: { members: { none: {} } }, select: { id: true } });
  for (const { id } of deserted) await purgeIfDeserted(database, id);
}

export async function purgeTournament(database: Database, id: string): Promise<void> {
  while (await database.write((queries) => deleteSome(queries, id))) await letOthersWrite();
}

/** Gives whether more is left. */
async function deleteSome(queries: Queries, tournamentId: string): Promise<boolean> {
  const roundId = { in: (await queries.round.findMany({ where: { tournamentId } })).map(({ id }) => id) };
  if (await deleteSomeTickets(queries, { roundId })) return true;
  const boardId = { in: (await queries.board.findMany({ where: { roundId } })).map(({ id }) => id) };
  await queries.scoreCount.deleteMany({ where: { boardId } });
  await queries.board.deleteMany({ where: { id: boardId } });
  await queries.tournament.deleteMany({ where: { id: tournamentId } });
  return false;
}
