import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Database, Queries, WhenBehind } from './database.ts';
import { TRANSACTION_TIMEOUT_MS } from './database.ts';
import { PrismaClient } from './generated/postgresql/client.ts';
import { applyMissing, inOrder } from './migrate.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** Any number, as long as every server uses the same. */
const TAKE_WRITE_LOCK = 'SELECT pg_advisory_xact_lock(1869573999)';

const MIGRATIONS = inOrder(
  import.meta.glob<string>('../../../../prisma/migrations/postgresql/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

export async function openPostgresql(url: string, whenBehind: WhenBehind): Promise<Database> {
  const connection = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
  await migrate(new pg.Client(connection), whenBehind);

  const client = new PrismaClient({
    errorFormat: 'minimal',
    adapter: new PrismaPg({
      ...connection,
      query_timeout: TRANSACTION_TIMEOUT_MS,
      // A server that vanishes in the middle of a write must not hold the lock for long.
      idle_in_transaction_session_timeout: TRANSACTION_TIMEOUT_MS,
    }),
  });
  // The one place where the two generated clients meet.
  const asQueries = (generated: object): Queries => generated as Queries;
  const maxWait = CONNECT_TIMEOUT_MS;

  return {
    tables: asQueries(client),
    read: (work, timeout = TRANSACTION_TIMEOUT_MS) =>
      client.$transaction((queries) => work(asQueries(queries)), {
        timeout,
        maxWait,
        isolationLevel: 'RepeatableRead',
      }),
    write: (work, timeout = TRANSACTION_TIMEOUT_MS) =>
      client.$transaction(
        async (queries) => {
          await queries.$executeRawUnsafe(TAKE_WRITE_LOCK);
          return work(asQueries(queries));
        },
        { timeout, maxWait },
      ),
    close: () => client.$disconnect(),
  };
}

async function migrate(client: pg.Client, whenBehind: WhenBehind): Promise<void> {
  // A lost connection also fails the query that is waiting on it, which is where it is reported.
  client.on('error', () => {});
  await client.connect();
  try {
    const encoding: unknown = (await client.query('SHOW server_encoding')).rows[0]?.server_encoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and players' names need UTF8.`);
    await client.query(`BEGIN; ${TAKE_WRITE_LOCK}`);
    await applyMissing(
      MIGRATIONS,
      {
        run: (script) => client.query(script),
        select: async (query) => (await client.query(query)).rows,
      },
      whenBehind,
    );
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}
