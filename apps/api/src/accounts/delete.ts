import { removeEntries } from '../boards/entries.ts';
import { letOthersWrite } from '../database/batches.ts';
import type { Database, Queries } from '../database/database.ts';
import { hashToken, newToken } from '../players/tokens.ts';

const TICKETS_PER_WRITE = 200;

/** Their tickets, runs and board entries go first, a few at a time. Until the end their token works, to ask again. */
export async function deletePlayer(database: Database, id: string): Promise<void> {
  while (await database.write((queries) => deleteSome(queries, id))) await letOthersWrite();
}

/** Gives whether anything is left. */
async function deleteSome(queries: Queries, playerId: string): Promise<boolean> {
  const tickets = await queries.ticket.findMany({
    where: { playerId },
    select: { id: true, run: { select: { serial: true } } },
    take: TICKETS_PER_WRITE,
  });
  if (tickets.length === TICKETS_PER_WRITE) {
    await removeEntries(queries, { runSerial: { in: tickets.flatMap(({ run }) => run?.serial ?? []) } });
    await queries.ticket.deleteMany({ where: { id: { in: tickets.map(({ id }) => id) } } });
    return true;
  }

  // Changing a unique column locks the row, so that on PostgreSQL no new ticket can slip in before it goes.
  await queries.player.updateMany({ where: { id: playerId }, data: { tokenHash: hashToken(newToken()) } });
  await removeEntries(queries, { playerId });
  await queries.ticket.deleteMany({ where: { playerId } });
  await queries.player.deleteMany({ where: { id: playerId } });
  return false;
}
