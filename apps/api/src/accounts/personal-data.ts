import { setImmediate } from 'node:timers/promises';
import type { DescribedGame } from '@out-of-order/engine';
import { readStars } from '../career/stars.ts';
import { letOthersWrite } from '../database/batches.ts';
import type { Database } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { purgeIfDeserted } from '../leagues/removal.ts';
import { settleTournaments } from '../leagues/results.ts';
import { unknownToken } from '../players/players.ts';
import { findPlayer } from '../players/repository.ts';
import { walkSeatsOf, withGuestsOf } from '../players/teams.ts';
import { IS_SOLO, walkRuns } from '../runs/repository.ts';
import { setupOf } from '../tickets/tickets.ts';
import { unpackReplay } from '../verification/packed-inputs.ts';
import { deleteSome, findLeagueIds, findLeaguesAndPasskeys, walkReportsMade, walkUnusedTickets } from './repository.ts';

/** It takes several transactions. The token works until the last, so a deletion that is cut short can be asked for again. */
export async function deletePlayer(database: Database, id: string): Promise<void> {
  const leagueIds = await findLeagueIds(database.tables, id);
  while (await database.write((queries) => deleteSome(queries, id))) await letOthersWrite();
  for (const leagueId of leagueIds) await purgeIfDeserted(database, leagueId);
}

/** Everything that is stored about a player, as JSON. It comes in pieces, since a player may have many long runs. */
export async function* exportPlayer(
  database: Database,
  games: readonly DescribedGame[],
  id: string,
  now: Date,
): AsyncGenerator<string> {
  const player = await readPlayer(database, id);
  for (const leagueId of await findLeagueIds(database.tables, id)) await settleTournaments(database, leagueId, now);
  const belongings = await database.read((queries) => findLeaguesAndPasskeys(queries, id));
  yield JSON.stringify({ ...player, stars: await readStars(database.tables, games, id), ...belongings }).slice(0, -1);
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
      const asTry = ticket.roundId && { round: ticket.roundId, try: ticket.try };
      const seat = seatIn?.(serial);
      yield { id, game, variant, score, steps, live, hidden, issuedAt, playedAt, ...asTry, seat, replay };
      // Printing a long replay is slow, so other requests get a turn after each run.
      await setImmediate();
    }
  }
}
