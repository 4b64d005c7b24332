import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import Libsql from 'libsql';
import type { Access, Database, Queries, WhenBehind } from './database.ts';
import { LOCK_PATIENCE_MS, TRANSACTION_TIMEOUT_MS } from './database.ts';
import { PrismaClient } from './generated/sqlite/client.ts';
import type { Migration } from './migrate.ts';
import { applyMissing, inOrder } from './migrate.ts';
import { isBusy, SqliteConnection } from './sqlite-connection.ts';
import { queriesOn, transactOn } from './sqlite-direct.ts';

/** Much shorter than the pause in `letOthersWrite`, so that a waiting writer gets the lock during that pause. */
const RETRY_MS = 4;

const MIGRATIONS = inOrder(
  import.meta.glob<string>('../../../../prisma/migrations/sqlite/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

/** The adapter's own client opens a connection for every transaction, and runs out of files. */
function adapterFor(connection: SqliteConnection, file: string): PrismaLibSql {
  return Object.assign(new PrismaLibSql({ url: pathToFileURL(file).href }), { createClient: () => connection });
}

export async function openSqlite(file: string, whenBehind: WhenBehind, patienceMs: number): Promise<Database> {
  mkdirSync(dirname(file), { recursive: true });
  // One connection does everything, since a closed one keeps its hold on the file until it is collected.
  // Nobody is being served yet, so migrating may use SQLite's own wait for the lock.
  const sqlite = new Libsql(file, { timeout: LOCK_PATIENCE_MS.command });
  await migrateSqlite(sqlite, MIGRATIONS, whenBehind).catch((error: unknown) => {
    sqlite.close();
    throw error;
  });
  const connection = new SqliteConnection(sqlite, () => new Libsql(file));
  const client = new PrismaClient({ errorFormat: 'minimal', adapter: adapterFor(connection, file) });
  await client.$connect();

  const whenFree = queueForLock(patienceMs);
  function accessBy<Given>(tables: Given, transact: Access<Given, Given>['read']): Access<Given, Given> {
    // The lock is taken before any read, so that `work` runs once and on the latest data.
    const write: typeof transact = (work, timeoutMs) =>
      whenFree(() =>
        transact((queries) => {
          connection.lock();
          return work(queries);
        }, timeoutMs),
      );
    return { tables, read: transact, change: write, write };
  }

  return {
    ...accessBy<Queries>(client, (work, timeout = TRANSACTION_TIMEOUT_MS) =>
      client.$transaction(work, { timeout, maxWait: TRANSACTION_TIMEOUT_MS }),
    ),
    direct: accessBy(queriesOn(connection), (work) => transactOn(connection, work)),
    close: () => client.$disconnect(),
  };
}

/** Writers line up, and the first keeps trying for the lock. Between its tries the connection is free for readers. */
function queueForLock(patienceMs: number): <Result>(attempt: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (attempt) => {
    const deadline = performance.now() + patienceMs;
    const result = last.then(async () => {
      while (true) {
        try {
          return await attempt();
        } catch (error) {
          if (!isBusy(error) || performance.now() >= deadline) throw error;
          await setTimeout(RETRY_MS);
        }
      }
    });
    last = result.catch(() => {});
    return result;
  };
}

export async function migrateSqlite(
  sqlite: Libsql.Database,
  migrations: readonly Migration[],
  whenBehind: WhenBehind = 'migrate',
): Promise<void> {
  // Prisma changes a table by dropping and refilling it. With foreign keys on, the drop would cascade and delete rows.
  sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE');
  try {
    await applyMissing(
      migrations,
      {
        run: async (script) => sqlite.exec(script),
        select: async (query) => sqlite.prepare(query).all() as Record<string, unknown>[],
      },
      whenBehind,
    );
    sqlite.exec('COMMIT');
  } finally {
    if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
  }
}
