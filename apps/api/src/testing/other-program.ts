import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { databaseFile } from '../database/open.ts';

/** Takes the database's write lock, as an operator's own tool might. Gives the function that lets go. */
export async function holdWriteLock({ dataDir, databaseUrl }) {
  if (databaseUrl) {
    const client = new pg.Client(databaseUrl).on('error', () => {});
    await client.connect();
    await client.query('BEGIN; LOCK TABLE "Player", "Run", _migrations IN EXCLUSIVE MODE');
    return () => client.end();
  }
  const client = createClient({ url: pathToFileURL(databaseFile(dataDir)).href, timeout: 5000 });
  onTestFinished(() => client.close());
  const transaction = await client.transaction('write');
  return () => transaction.commit();
}
