import type { Player } from '@out-of-order/protocol';
import { rebuildEntries } from '../boards/entries.ts';
import type { Database } from '../database/database.ts';
import { ApiProblem } from '../http/problem.ts';
import { OperatorError } from '../operator-error.ts';
import { renamePlayer, withName } from '../players/players.ts';

// Each action also closes the reports that it answers.

export function setHidden(database: Database, runId: string, hidden: boolean): Promise<void> {
  return database.write(async (queries) => {
    const run = await queries.run.findUnique({ where: { id: runId }, select: { playerId: true } });
    if (!run) throw new OperatorError(`There is no run "${runId}".`);
    await queries.run.update({ where: { id: runId }, data: { hidden }, select: { id: true } });
    await queries.report.deleteMany({ where: { playerId: run.playerId, runId } });
    await rebuildEntries(queries, run.playerId);
  });
}

export async function setBanned(database: Database, playerId: string, banned: boolean): Promise<void> {
  await expectPlayer(database, playerId);
  await database.write(async (queries) => {
    await queries.player.update({ where: { id: playerId }, data: { banned } });
    await queries.report.deleteMany({ where: { playerId } });
    await rebuildEntries(queries, playerId);
  });
}

/** Without a name, one is made up. */
export async function forceName(database: Database, playerId: string, name: string | undefined): Promise<Player> {
  await expectPlayer(database, playerId);
  const player = await withName(name, (typed) => renamePlayer(database, playerId, typed)).catch((error: unknown) => {
    throw error instanceof ApiProblem ? new OperatorError(error.message) : error;
  });
  await database.tables.report.deleteMany({ where: { playerId, runId: '' } });
  return player;
}

export async function dismissReport(database: Database, id: string): Promise<void> {
  const { count } = await database.tables.report.deleteMany({ where: { id } });
  if (count === 0) throw new OperatorError(`There is no report "${id}".`);
}

async function expectPlayer(database: Database, id: string): Promise<void> {
  if (!(await database.tables.player.findUnique({ where: { id } })))
    throw new OperatorError(`There is no player "${id}".`);
}
