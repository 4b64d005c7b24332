import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Client, type Config, createClient } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { Database, WhenBehind } from './database.ts';
import { TRANSACTION_TIMEOUT_MS } from './database.ts';
import { PrismaClient } from './generated/sqlite/client.ts';
import type { Migration } from './migrate.ts';
import { applyMissing, inOrder } from './migrate.ts';

/** How long to wait for another process, such as an operator's command, to finish its write. */
const BUSY_TIMEOUT_MS = 5000;

const MIGRATIONS = inOrder(
  import.meta.glob<string>('../../../../prisma/migrations/sqlite/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

/** The adapter's own, older libsql client opens a connection for every transaction, and runs out of files. */
function adapterFor(connection: Client, config: Config): PrismaLibSql {
  return Object.assign(new PrismaLibSql(config), { createClient: () => connection });
}

export async function openSqlite(file: string, whenBehind: WhenBehind): Promise<Database> {
  const config = { url: pathToFileURL(file).href, timeout: BUSY_TIMEOUT_MS, concurrency: 1 };
  mkdirSync(dirname(file), { recursive: true });
  // One connection does everything, since a closed one keeps its hold on the file until it is collected.
  const connection = createClient(config);
  await migrateSqlite(connection, MIGRATIONS, whenBehind).catch((error: unknown) => {
    connection.close();
    throw error;
  });
  await connection.execute('PRAGMA foreign_keys = ON');
  const client = new PrismaClient({ errorFormat: 'minimal', adapter: adapterFor(connection, config) });
  // A commit must be on disk before its run is acknowledged.
  await client.$executeRaw`PRAGMA synchronous = FULL`;

  const read: Database['read'] = (work, timeout = TRANSACTION_TIMEOUT_MS) =>
    client.$transaction(work, { timeout, maxWait: TRANSACTION_TIMEOUT_MS });
  return {
    tables: client,
    read,
    write: (work, timeoutMs) =>
      read(async (queries) => {
        // Takes the write lock before anything is read. Taken later, it could fail rather than wait.
        await queries.$executeRaw`DELETE FROM _migrations WHERE 0`;
        return work(queries);
      }, timeoutMs),
    close: () => client.$disconnect(),
  };
}

/** Needs a client with one connection. */
export async function migrateSqlite(
  client: Client,
  migrations: readonly Migration[],
  whenBehind: WhenBehind = 'migrate',
): Promise<void> {
  await client.execute('PRAGMA journal_mode = WAL');
  // Prisma changes a table by dropping and refilling it. With the keys on, the drop would cascade and delete rows.
  await client.execute('PRAGMA foreign_keys = OFF');
  const transaction = await client.transaction('write');
  try {
    await applyMissing(
      migrations,
      {
        run: (script) => transaction.executeMultiple(script),
        select: async (query) => (await transaction.execute(query)).rows,
      },
      whenBehind,
    );
    await transaction.commit();
  } finally {
    transaction.close();
  }
}
