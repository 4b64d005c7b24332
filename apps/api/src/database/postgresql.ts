import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { codeOf, messageOf } from '../lib/errors.ts';
import type { Database, Queries, WhenBehind } from './database.ts';
import { TRANSACTION_TIMEOUT_MS } from './database.ts';
import { PrismaClient } from './generated/postgresql/client.ts';
import { applyMissing, inOrder } from './migrate.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** The lock's number is arbitrary, but every server must use the same one. */
const TAKE_WRITE_LOCK = 'SELECT pg_advisory_xact_lock(1869573999)';

const MIGRATIONS = inOrder(
  import.meta.glob<string>('../../../../prisma/migrations/postgresql/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

export async function openPostgresql(url: string, whenBehind: WhenBehind, patienceMs: number): Promise<Database> {
  const connection = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
  await migrate(new pg.Client(connection), whenBehind).catch(explainCertificate);

  const client = new PrismaClient({
    errorFormat: 'minimal',
    adapter: new PrismaPg({
      ...connection,
      query_timeout: TRANSACTION_TIMEOUT_MS,
      // The driver reads dates in no other style. PgBouncer carries this setting from one transaction to the next.
      onConnect: (opened) => opened.query('SET DateStyle = ISO'),
    }),
  });
  // These are set in each transaction, because PgBouncer refuses them as connection parameters.
  // The idle timeout frees the write lock if the server that holds it dies.
  const setLimits = `SELECT set_config('lock_timeout', '${patienceMs}', true),
    set_config('idle_in_transaction_session_timeout', '${TRANSACTION_TIMEOUT_MS}', true)`;

  // Both clients come from one schema, so PostgreSQL's is used through SQLite's types.
  const asQueries = (generated: object): Queries => generated as Queries;
  // The level is always named, because a database's default may be stricter. A write would then not see the commits that it
  // had waited for. All that opens a transaction is one message.
  const transaction =
    (level: 'READ COMMITTED' | 'REPEATABLE READ', ...opening: string[]): Database['write'] =>
    (work, timeout = TRANSACTION_TIMEOUT_MS) =>
      client.$transaction(
        async (queries) => {
          await queries.$executeRawUnsafe([`SET TRANSACTION ISOLATION LEVEL ${level}`, ...opening].join('; '));
          return work(asQueries(queries));
        },
        { timeout, maxWait: CONNECT_TIMEOUT_MS },
      );

  return {
    tables: asQueries(client),
    read: transaction('REPEATABLE READ'),
    change: transaction('READ COMMITTED', setLimits),
    write: transaction('READ COMMITTED', setLimits, TAKE_WRITE_LOCK),
    close: () => client.$disconnect(),
  };
}

/** Unlike `psql`, the driver checks the certificate under `sslmode=require`. */
function explainCertificate(error: unknown): never {
  if (!/CERT|UNABLE_TO_VERIFY/.test(codeOf(error) ?? '')) throw error;
  throw new Error(
    `its certificate is not trusted (${messageOf(error)}). In DATABASE_URL, name the certificate that signed it with ` +
      'sslrootcert=<file>, or use sslmode=no-verify to encrypt without checking.',
  );
}

async function migrate(client: pg.Client, whenBehind: WhenBehind): Promise<void> {
  // A lost connection also fails the query that is waiting on it, which is where it is reported.
  client.on('error', () => {});
  await client.connect();
  try {
    const encoding: unknown = (await client.query('SHOW server_encoding')).rows[0]?.server_encoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and players' names need UTF8.`);
    await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; ${TAKE_WRITE_LOCK}`);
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
