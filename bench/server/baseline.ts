// The bare server that ours is compared with. It checks nothing.
import type { Submission } from '@out-of-order/protocol';
import Fastify from 'fastify';
import type { Queries } from '../../apps/api/src/database/database.ts';
import type { Prisma } from '../../apps/api/src/database/generated/sqlite/client.ts';
import { createBatcher } from '../../apps/api/src/lib/batching.ts';
import { newId } from '../../apps/api/src/lib/ids.ts';
import { LARGEST_BATCH } from '../../apps/api/src/runs/store.ts';
import { importBuiltServer } from '../../scripts/lib/built-server.ts';
import { BOARD, BOARD_PATH, NEIGHBOURS, SETUP } from './population.ts';

const { openDatabase } = await importBuiltServer();
const database = await openDatabase({ dataDir: process.env.DATA_DIR ?? '', databaseUrl: process.env.DATABASE_URL });
// It inserts each batch with one bare statement, and so does without a transaction or a wait for the lock.
const tables = database.tables as Queries;
const insert = createBatcher(LARGEST_BATCH, async (data: readonly Prisma.RunCreateManyInput[]) => {
  await tables.run.createMany({ data: [...data] });
  return data.map(({ id }) => ({ id }));
});
const { id: boardId } = await tables.board.findFirstOrThrow({ where: BOARD });
const page = Buffer.from(process.argv[2] ?? '');
const app = Fastify();

app.get(BOARD_PATH, (_request, reply) => reply.type('application/json').send(page));

app.get<{ Params: { score: string } }>('/below/:score', ({ params }) =>
  tables.boardEntry.findMany({
    where: { boardId, score: { lte: Number(params.score) } },
    orderBy: [{ score: 'desc' }, { runSerial: 'asc' }],
    take: NEIGHBOURS,
  }),
);

app.post('/api/tickets', async ({ headers }, reply) => {
  const now = new Date();
  const playerId = headers.authorization?.split(' ')[1] ?? null;
  const data = { id: newId(), playerId, ...SETUP, issuedAt: now, expiresAt: now };
  return reply.status(201).send(await tables.ticket.create({ data, select: { id: true } }));
});

app.post<{ Body: Submission }>('/api/runs', async ({ body: { ticket, score, inputs } }, reply) => {
  const names = { id: ticket, ticketId: ticket, playerId: ticket };
  const unchecked = { score, steps: score, hash: '', personalBest: false, playedAt: new Date() };
  const data = { ...names, ...unchecked, inputs: Buffer.from(JSON.stringify(inputs)) };
  return reply.status(201).send(await insert(data));
});

console.log(await app.listen({ port: 0, host: '127.0.0.1' }));
