import { setImmediate } from 'node:timers/promises';
import { createReplay } from '@out-of-order/engine';
import { inBatches } from '../database/batches.ts';
import type { Database } from '../database/database.ts';
import { PUBLIC_FIELDS, unknownPlayer } from '../players/players.ts';
import { walkRuns } from '../runs/stored-runs.ts';
import { setupOf } from '../tickets/tickets.ts';
import { unpackInputs } from '../verification/packed-inputs.ts';

const ROWS_AT_A_TIME = 200;

/** Everything that is stored about a player, as JSON. It comes in pieces, since a player may have many long runs. */
export async function* exportPlayer(database: Database, id: string): AsyncGenerator<string> {
  yield JSON.stringify(await readPlayer(database, id)).slice(0, -1);
  yield* listOf('reportsMade', reportsMade(database, id));
  yield* listOf('unusedTickets', unusedTickets(database, id));
  yield* listOf('runs', runs(database, id));
  // If the player was deleted meanwhile the lists are short. The answer then breaks off, and cannot pass for whole.
  await readPlayer(database, id);
  yield '}\n';
}

async function readPlayer({ tables }: Database, id: string): Promise<object> {
  const player = await tables.player.findUnique({
    where: { id },
    select: { ...PUBLIC_FIELDS, createdAt: true, banned: true },
  });
  if (!player) throw unknownPlayer();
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

async function* reportsMade({ tables }: Database, reporterId: string): AsyncGenerator<object> {
  const batches = inBatches<{ id: string }, string>(
    ({ id }) => id,
    (after = '') =>
      tables.report.findMany({
        where: { reporterId, id: { gt: after } },
        omit: { reporterId: true },
        orderBy: { id: 'asc' },
        take: ROWS_AT_A_TIME,
      }),
  );
  for await (const reports of batches) yield* reports;
}

async function* unusedTickets({ tables }: Database, playerId: string): AsyncGenerator<object> {
  // The unused ones are picked from each batch, since one query for them could pass over any number of used ones.
  const batches = inBatches<{ id: string }, string>(
    ({ id }) => id,
    (after = '') =>
      tables.ticket.findMany({
        where: { playerId, id: { gt: after } },
        select: { id: true },
        orderBy: { id: 'asc' },
        take: ROWS_AT_A_TIME,
      }),
  );
  for await (const tickets of batches) {
    yield* await tables.ticket.findMany({
      where: { id: { in: tickets.map(({ id }) => id) }, run: null },
      omit: { playerId: true, seed: true },
    });
  }
}

async function* runs(database: Database, playerId: string): AsyncGenerator<object> {
  for await (const batch of walkRuns(database, { playerId })) {
    for (const { id, score, steps, live, hidden, playedAt, ticket, inputs } of batch) {
      const { game, variant, issuedAt } = ticket;
      const replay = inputs && createReplay(setupOf(ticket), unpackInputs(inputs));
      yield { id, game, variant, score, steps, live, hidden, issuedAt, playedAt, replay };
      // One long replay takes as long to print as a whole batch takes to read.
      await setImmediate();
    }
  }
}
