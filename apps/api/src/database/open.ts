import { join, resolve } from 'node:path';
import { codeOf, messageOf, OperatorError } from '../lib/errors.ts';
import { type Database, type DatabaseLocation, LOCK_PATIENCE_MS, type WhenBehind } from './database.ts';

/** Opens and migrates the database. Only the driver that is needed is loaded. */
export async function openDatabase(
  { dataDir, databaseUrl }: DatabaseLocation,
  whenBehind: WhenBehind = 'migrate',
  patienceMs: number = LOCK_PATIENCE_MS.request,
): Promise<Database> {
  try {
    return databaseUrl
      ? await (await import('./postgresql.ts')).openPostgresql(databaseUrl, whenBehind, patienceMs)
      : await (await import('./sqlite.ts')).openSqlite(databaseFile(dataDir), whenBehind, patienceMs);
  } catch (error) {
    const name = nameDatabase({ dataDir, databaseUrl });
    throw new OperatorError(`Cannot open the database ${name}: ${messageOf(error) || codeOf(error)}`);
  }
}

/** Safe to print. */
export function nameDatabase({ dataDir, databaseUrl }: DatabaseLocation): string {
  return databaseUrl ? withoutSecrets(databaseUrl) : databaseFile(dataDir);
}

export function databaseFile(dataDir: string): string {
  return join(resolve(dataDir), 'out-of-order.db');
}

function withoutSecrets(url: string): string {
  return Object.assign(new URL(url), { password: '', search: '' }).href;
}
