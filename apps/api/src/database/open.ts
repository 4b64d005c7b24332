import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Client, type Config, createClient } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { messageOf, OperatorError } from '../operator-error.ts';
import { Prisma, PrismaClient } from './generated/client.ts';
import { MIGRATIONS, migrate } from './migrate.ts';

export type Database = PrismaClient;
/** The database, or a transaction on it. */
export type Queries = Prisma.TransactionClient;

/** How long to wait for another process, such as an operator's command, to finish its write. */
const BUSY_TIMEOUT_MS = 5000;
const TRANSACTION_TIMEOUT_MS = 30_000;

/** The adapter's own, older libsql client opens a connection for every transaction, and runs out of files. */
class PooledLibSql extends PrismaLibSql {
  override createClient(config: Config): Client {
    return createClient(config);
  }
}

export function databaseFile(dataDir: string): string {
  return join(resolve(dataDir), 'out-of-order.db');
}

/** Creates the database if there is none, and migrates it. */
export async function openDatabase(dataDir: string): Promise<Database> {
  const file = databaseFile(dataDir);
  const config = { url: pathToFileURL(file).href, timeout: BUSY_TIMEOUT_MS, concurrency: 1 };
  try {
    mkdirSync(dataDir, { recursive: true });
    const client = createClient(config);
    await migrate(client, MIGRATIONS).finally(() => client.close());
  } catch (error) {
    throw new OperatorError(`Cannot open the database ${file}: ${messageOf(error)}`);
  }
  const database = new PrismaClient({
    adapter: new PooledLibSql(config),
    transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
  });
  // A commit must be on disk before its run is acknowledged.
  await database.$executeRaw`PRAGMA synchronous = FULL`;
  return database;
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}

/** Whether a write failed because a row that it needs was deleted meanwhile. */
export function isMissingRow(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && ['P2003', 'P2025'].includes(error.code);
}
