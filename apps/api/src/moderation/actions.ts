import { GAMES } from '@out-of-order/games';
import type { Player } from '@out-of-order/protocol';
import { removeEntries } from '../boards/repository.ts';
import { takeOffUnearned } from '../career/looks.ts';
import type { Database, Queries } from '../database/database.ts';
import { checkedName, LeagueError } from '../leagues/league-error.ts';
import { disband } from '../leagues/removal.ts';
import { unsettleTournamentsOf } from '../leagues/results.ts';
import { makeUpName } from '../names/made-up-name.ts';
import { noSuchPlayer, renamePlayer } from '../players/players.ts';
import { findPlayer } from '../players/repository.ts';
import { noSuchRun } from '../runs/runs.ts';
import { clearBoards, enterRuns, leaveOtherKindsBoards, refillBoards, refillEveryBoard } from './rebuild.ts';
import {
  deleteReports,
  findPlacedRun,
  findPlayersOf,
  NO_RUN,
  updateBanned,
  updateBot,
  updateHidden,
} from './repository.ts';

// Each action also closes the reports that it answers.

export async function setHidden(database: Database, runId: string, hidden: boolean): Promise<void> {
  const run = await database.read((queries) => findPlacedRun(queries, runId));
  if (!run) throw noSuchRun(runId);
  const { serial } = run;
  const mark = async (queries: Queries): Promise<void> => {
    await updateHidden(queries, serial, hidden);
    await deleteReports(queries, { runId });
    if (hidden) await removeEntries(queries, { runSerial: serial });
    else await enterRuns(queries, run, { equals: serial });
  };
  await (hidden ? refillBoards(database, { owner: run, leaving: run }, mark) : database.write(mark));
  for (const playerId of await findPlayersOf(database.tables, run)) await followUp(database, playerId);
}

export async function setBanned(database: Database, playerId: string, banned: boolean): Promise<void> {
  await expectPlayer(database, playerId);
  const mark = async (queries: Queries): Promise<void> => {
    await updateBanned(queries, playerId, banned);
    await deleteReports(queries, { playerId });
  };
  await (banned ? clearBoards : refillEveryBoard)(database, playerId, mark);
  // A run may have been hidden during the ban.
  await followUp(database, playerId);
}

/** Moves a player to the bots' boards or the people's, with every run that they had a seat in. */
export async function setBot(database: Database, playerId: string, bot: boolean): Promise<void> {
  await expectPlayer(database, playerId);
  await database.write((queries) => updateBot(queries, playerId, bot));
  await leaveOtherKindsBoards(database, playerId);
  await refillEveryBoard(database, playerId);
  // A report of their name is still to be answered.
  if (bot) await database.change((queries) => deleteReports(queries, { playerId, runId: { not: NO_RUN } }));
  await followUp(database, playerId);
}

/** What a player's runs have earned may have changed with them. */
function followUp(database: Database, playerId: string): Promise<void> {
  return database.write(async (queries) => {
    await takeOffUnearned(queries, GAMES, playerId);
    await unsettleTournamentsOf(queries, [playerId]);
  });
}

/** Renames a league or a tournament, whichever has the id. Without a name, one is made up. */
export function forceLeagueName(database: Database, id: string, typed = makeUpName(0)): Promise<string> {
  const data = { name: checkedName(typed) };
  return database.write(async ({ league, tournament, leagueReport }) => {
    const leagueId = (await tournament.findUnique({ where: { id } }))?.leagueId ?? id;
    const { count } = await (leagueId === id
      ? league.updateMany({ where: { id }, data })
      : tournament.updateMany({ where: { id }, data }));
    if (count === 0) throw new LeagueError('not-found', `There is no league or tournament "${id}".`);
    await leagueReport.deleteMany({ where: { leagueId } });
    return data.name;
  });
}

export function removeLeague(database: Database, id: string): Promise<void> {
  return disband(database, id, async ({ league }) => {
    if (!(await league.findUnique({ where: { id } })))
      throw new LeagueError('not-found', `There is no league "${id}".`);
  });
}

/** Without a name, one is made up. */
export async function forceName(database: Database, playerId: string, name: string | undefined): Promise<Player> {
  await expectPlayer(database, playerId);
  const player = await renamePlayer(database, playerId, name);
  await database.change((queries) => deleteReports(queries, { playerId, runId: NO_RUN }));
  return player;
}

async function expectPlayer({ tables }: Database, id: string): Promise<void> {
  if (!(await findPlayer(tables, id))) throw noSuchPlayer(id);
}
