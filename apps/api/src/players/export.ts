import { createReplay } from '@out-of-order/engine';
import { inBatches } from '../database/batches.ts';
import type { Database, RunRow, TicketRow } from '../database/database.ts';
import { unpackInputs } from '../runs/packed-inputs.ts';
import { setupOf } from '../runs/tickets.ts';

const RUNS_AT_A_TIME = 50;

/** Everything that is stored about a player, as JSON. It comes in pieces, since a player may have many long runs. */
export async function* exportPlayer({ tables }: Database, playerId: string): AsyncGenerator<string> {
  const player = await tables.player.findUniqueOrThrow({
    where: { id: playerId },
    select: {
      id: true,
      name: true,
      createdAt: true,
      banned: true,
      reportsMade: { omit: { reporterId: true } },
      tickets: { where: { run: null }, omit: { playerId: true, seed: true } },
    },
  });
  const { tickets, ...rest } = player;
  yield `${JSON.stringify({ ...rest, unusedTickets: tickets }).slice(0, -1)},"runs":[`;

  let separator = '';
  const batches = inBatches<RunRow & { ticket: TicketRow }, number>(
    ({ serial }) => serial,
    (after = 0) =>
      tables.run.findMany({
        where: { playerId, serial: { gt: after } },
        include: { ticket: true },
        orderBy: { serial: 'asc' },
        take: RUNS_AT_A_TIME,
      }),
  );
  for await (const runs of batches) {
    for (const { id, score, steps, live, hidden, playedAt, ticket, inputs } of runs) {
      const { game, variant, issuedAt } = ticket;
      const replay = inputs && createReplay(setupOf(ticket), unpackInputs(inputs));
      yield `${separator}\n${JSON.stringify({ id, game, variant, score, steps, live, hidden, issuedAt, playedAt, replay })}`;
      separator = ',';
    }
  }
  yield '\n]}\n';
}
