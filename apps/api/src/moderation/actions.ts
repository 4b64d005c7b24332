import { GAMES } from '@out-of-order/games';
import type { Player } from '@out-of-order/protocol';
import { removeEntries } from '../boards/repository.ts';
import { takeOffUnearned } from '../career/looks.ts';
import type { Database, Queries } from '../database/database.ts';
import { noSuchPlayer, renamePlayer } from '../players/players.ts';
import { findPlayer } from '../players/repository.ts';
import { noSuchRun } from '../runs/runs.ts';
import { clearBoards, enterRuns, refillBoards, refillTeamBoards } from './rebuild.ts';
import { deleteReports, findPlacedRun, findPlayersOf, NO_RUN, updateBanned, updateHidden } from './repository.ts';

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
  for (const playerId of await findPlayersOf(database.tables, run))
    await database.write((queries) => takeOffUnearned(queries, GAMES, playerId));
}

export async function setBanned(database: Database, playerId: string, banned: boolean): Promise<void> {
  await expectPlayer(database, playerId);
  const mark = async (queries: Queries): Promise<void> => {
    await updateBanned(queries, playerId, banned);
    await deleteReports(queries, { playerId });
  };
  if (banned) {
    await clearBoards(database, playerId, mark);
  } else {
    await refillBoards(database, { owner: { playerId, teamId: null } }, mark);
    await refillTeamBoards(database, playerId);
  }
  // A run may have been hidden during the ban.
  await database.write((queries) => takeOffUnearned(queries, GAMES, playerId));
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
