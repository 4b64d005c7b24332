import type { Player } from '@out-of-order/protocol';
import { enterRuns, PLACING_FIELDS, removeEntries } from '../boards/entries.ts';
import type { Database, Queries } from '../database/database.ts';
import { ApiProblem } from '../http/problem.ts';
import { OperatorError } from '../lib/errors.ts';
import { renamePlayer, withName } from '../players/players.ts';
import { clearBoards, refillBoards } from './rebuild.ts';

// Each action also closes the reports that it answers.

export async function setHidden(database: Database, runId: string, hidden: boolean): Promise<void> {
  const run = await database.read((queries) =>
    queries.run.findUnique({ where: { id: runId }, select: PLACING_FIELDS }),
  );
  if (!run) throw new OperatorError(`There is no run "${runId}".`);
  const { playerId, serial } = run;
  const mark = async (queries: Queries): Promise<void> => {
    await queries.run.updateMany({ where: { serial }, data: { hidden } });
    await queries.report.deleteMany({ where: { playerId, runId } });
    if (hidden) await removeEntries(queries, { runSerial: serial });
    else await enterRuns(queries, playerId, { equals: serial });
  };
  await (hidden ? refillBoards(database, { playerId, leaving: run }, mark) : database.write(mark));
}

export async function setBanned(database: Database, playerId: string, banned: boolean): Promise<void> {
  await expectPlayer(database, playerId);
  const mark = async (queries: Queries): Promise<void> => {
    await queries.player.updateMany({ where: { id: playerId }, data: { banned } });
    await queries.report.deleteMany({ where: { playerId } });
  };
  await (banned ? clearBoards(database, playerId, mark) : refillBoards(database, { playerId }, mark));
}

/** Without a name, one is made up. */
export async function forceName(database: Database, playerId: string, name: string | undefined): Promise<Player> {
  await expectPlayer(database, playerId);
  const player = await withName(name, (typed) => renamePlayer(database, playerId, typed)).catch((error: unknown) => {
    throw error instanceof ApiProblem ? new OperatorError(error.message) : error;
  });
  await database.change(({ report }) => report.deleteMany({ where: { playerId, runId: '' } }));
  return player;
}

export async function dismissReport(database: Database, id: string): Promise<void> {
  const { count } = await database.change(({ report }) => report.deleteMany({ where: { id } }));
  if (count === 0) throw new OperatorError(`There is no report "${id}".`);
}

async function expectPlayer(database: Database, id: string): Promise<void> {
  if (!(await database.tables.player.findUnique({ where: { id } })))
    throw new OperatorError(`There is no player "${id}".`);
}
