import { setImmediate } from 'node:timers/promises';
import type { DescribedGame } from '@out-of-order/engine';
import { readStars } from '../career/stars.ts';
import { letOthersWrite } from '../database/batches.ts';
import type { Database } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { unknownToken } from '../players/players.ts';
import { findPlayer } from '../players/repository.ts';
import { walkSeatsOf, withGuestsOf } from '../players/teams.ts';
import { IS_SOLO, walkRuns } from '../runs/repository.ts';
import { setupOf } from '../tickets/tickets.ts';
import { unpackReplay } from '../verification/packed-inputs.ts';
import { deleteSome, walkReportsMade, walkUnusedTickets } from './repository.ts';

/** It takes several transactions. The token works until the last, so a deletion that is cut short can be asked for again. */
export async function deletePlayer(database: Database, id: string): Promise<void> {
  while (await database.write((queries) => deleteSome(queries, id))) await letOthersWrite();
}

/** Everything that is stored about a player, as JSON. It comes in pieces, since a player may have many long runs. */
export async function* exportPlayer(
  database: Database,
  games: readonly DescribedGame[],
  id: string,
): AsyncGenerator<string> {
  const player = await readPlayer(database, id);
  yield JSON.stringify({ ...player, stars: await readStars(database.tables, games, id) }).slice(0, -1);
  yield* listOf('reportsMade', walkReportsMade(database.tables, id));
  yield* listOf('unusedTickets', walkUnusedTickets(database.tables, id));
  yield* listOf('runs', runs(database, { playerId: id, ...IS_SOLO }));
  yield* listOf('teamRuns', teamRuns(database, id));
  // If the player was deleted meanwhile, the lists are incomplete. This then throws, which leaves the JSON unclosed.
  await readPlayer(database, id);
  yield '}\n';
}

async function readPlayer({ tables }: Database, id: string): Promise<object> {
  const player = await findPlayer(tables, id);
  if (!player) throw unknownToken();
  return player;
}

async function* listOf(name: string, items: AsyncIterable<object>): AsyncGenerator<string> {
  yield `,"${name}":[`;
  let separator = '';
  for await (const item of items) {
    yield `${separator}\n${JSON.stringify(item)}`;
    separator = ',';
  }
  yield '\n]';
}

async function* teamRuns(database: Database, playerId: string): AsyncGenerator<object> {
  yield* runs(database, withGuestsOf(playerId), () => 0);
  for await (const seats of walkSeatsOf(database.tables, playerId)) {
    const seatIn = new Map(seats.map(({ runSerial, seat }) => [runSerial, seat]));
    yield* runs(database, { serial: { in: [...seatIn.keys()] } }, (serial) => seatIn.get(serial));
  }
}

async function* runs(
  database: Database,
  where: Prisma.RunWhereInput,
  seatIn?: (serial: number) => number | undefined,
): AsyncGenerator<object> {
  for await (const batch of walkRuns(database, where)) {
    for (const { serial, id, score, steps, live, hidden, playedAt, ticket, inputs } of batch) {
      const { game, variant, issuedAt } = ticket;
      const replay = inputs && unpackReplay(setupOf(ticket), inputs);
      yield { id, game, variant, score, steps, live, hidden, issuedAt, playedAt, seat: seatIn?.(serial), replay };
      // Printing a long replay is slow, so other requests get a turn after each run.
      await setImmediate();
    }
  }
}
