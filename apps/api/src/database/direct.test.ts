import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startApi } from '../testing/harness.ts';
import { isMissingRow } from './errors.ts';
import { columnsAndValues } from './sql.ts';

const issuedAt = new Date('2030-07-01T23:59:59.120Z');
const TICKET = {
  ...{ id: 'a', playerId: null, game: "'; --", variant: '사무실', rules: 1, seats: 1, seed: 2n ** 32n - 1n },
  ...{ daily: true, issuedAt, expiresAt: new Date(0), roundId: null, try: null },
};
const insert = (queries, row) => queries.$executeRaw`INSERT INTO "Ticket" ${columnsAndValues([row])}`;

test('a row is the same whichever way it is written and read, and a time is found by Prisma', async () => {
  const { database, tables } = await startApi();
  await database.direct.change((queries) => insert(queries, TICKET));
  await database.change(({ ticket }) => ticket.create({ data: { ...TICKET, id: 'b' } }));

  const both = [TICKET, { ...TICKET, id: 'b' }];
  expect(await database.direct.tables.$queryRaw`SELECT * FROM "Ticket" ORDER BY id`).toEqual(both);
  expect(await tables.ticket.findMany({ where: { issuedAt }, orderBy: { id: 'asc' } })).toEqual(both);
});

test('a direct transaction is all or nothing, and nobody sees it half done', async () => {
  const { database, tables } = await startApi();
  let meanwhile;
  const failed = database.direct.write(async (queries) => {
    await insert(queries, TICKET);
    meanwhile = tables.ticket.count().then((count) => count);
    await setTimeout(50);
    await insert(queries, { ...TICKET, id: 'b', playerId: 'nobody' });
  });
  await expect(failed).rejects.toSatisfy(isMissingRow);
  expect([await meanwhile, await tables.ticket.count()]).toEqual([0, 0]);
});
