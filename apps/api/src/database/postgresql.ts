import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { codeOf, messageOf } from '../lib/errors.ts';
import type { Access, Database, Queries, WhenBehind } from './database.ts';
import { TRANSACTION_TIMEOUT_MS } from './database.ts';
import { PrismaClient } from './generated/postgresql/client.ts';
import { applyMissing, inOrder } from './migrate.ts';
import { DirectPostgresql } from './postgresql-direct.ts';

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

  const direct = new DirectPostgresql({ ...connection, query_timeout: TRANSACTION_TIMEOUT_MS });
  const client = new PrismaClient({ errorFormat: 'minimal', adapter: new PrismaPg(direct.pool) });
  // These are set in each transaction, because PgBouncer refuses them as connection parameters.
  // The idle timeout frees the write lock if the server that holds it dies.
  const setLimits = `SELECT set_config('lock_timeout', '${patienceMs}', true),
    set_config('idle_in_transaction_session_timeout', '${TRANSACTION_TIMEOUT_MS}', true)`;

  // The level is named because a database's default may be stricter. A write would then not see the commits that it had
  // waited for.
  const changing = `SET TRANSACTION ISOLATION LEVEL READ COMMITTED; ${setLimits}`;
  const accessBy = <Given>(tables: Given, transact: Transact<Given>): Access<Given, Given> => ({
    tables,
    read: (work, timeoutMs) => transact('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ', work, timeoutMs),
    change: (work) => transact(changing, work),
    write: (work, timeoutMs) => transact(`${changing}; ${TAKE_WRITE_LOCK}`, work, timeoutMs),
  });

  // Both clients come from one schema, so PostgreSQL's is used through SQLite's types.
  const asQueries = (generated: object): Queries => generated as Queries;
  const throughPrisma: Transact<Queries> = (opening, work, timeout = TRANSACTION_TIMEOUT_MS) =>
    client.$transaction(
      async (queries) => {
        await queries.$executeRawUnsafe(opening);
        return work(asQueries(queries));
      },
      { timeout, maxWait: CONNECT_TIMEOUT_MS },
    );

  return {
    ...accessBy(asQueries(client), throughPrisma),
    direct: accessBy(direct.tables, (opening, work) => direct.transact(opening, work)),
    async close() {
      await client.$disconnect();
      if (!direct.pool.ending) await direct.pool.end();
    },
  };
}

type Transact<Given> = <Result>(
  opening: string,
  work: (queries: Given) => Promise<Result>,
  timeoutMs?: number,
) => Promise<Result>;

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
