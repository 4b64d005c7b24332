import { existsSync } from 'node:fs';
import { type Database, LOCK_PATIENCE_MS, type WhenBehind } from '../database/database.ts';
import { isOutage } from '../database/errors.ts';
import { databaseFile, openDatabase } from '../database/open.ts';
import { isExpected, messageOf, OperatorError } from '../lib/errors.ts';
import type { Settings } from '../settings.ts';
import { readSettings } from '../settings.ts';

export interface DatabaseFlags {
  readonly dataDir?: string;
}

/** Opens the server's database for one command. A mistyped folder is an error, not a new, empty database. */
export async function withDatabase(
  flags: DatabaseFlags,
  work: (database: Database, settings: Settings) => Promise<void>,
  whenBehind: WhenBehind = 'refuse',
): Promise<void> {
  const settings = readSettings(flags, process.env);
  const file = databaseFile(settings.dataDir);
  if (!settings.databaseUrl && !existsSync(file))
    throw new OperatorError(`There is no database at ${file}. Name its folder with --data-dir.`);

  const database = await openDatabase(settings, whenBehind, LOCK_PATIENCE_MS.command);
  try {
    await work(database, settings);
  } catch (error) {
    throw isOutage(error) && !isExpected(error) ? new OperatorError(`The database failed: ${messageOf(error)}`) : error;
  } finally {
    await database.close();
  }
}
