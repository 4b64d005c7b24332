import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { BuiltServer } from '../../scripts/lib/built-server.ts';
import { ROOT } from '../../scripts/lib/process.js';
import type { Release } from './releases.ts';

/** No stored daily has this seed, so a daily that is drawn again shows. */
const SEED = 7;

export const SQLITE_FILE = 'out-of-order.db';

export function restoreSqlite(release: Release, dataDir: string): void {
  copyFileSync(join(release.folder, SQLITE_FILE), join(dataDir, SQLITE_FILE));
}

async function restorePostgresql(release: Release, emptyDatabaseUrl: string): Promise<void> {
  const client = new pg.Client(emptyDatabaseUrl);
  await client.connect();
  await client.query(release.text('postgresql.sql')).finally(() => client.end());
}

/** A server, not yet started, whose clock stands where the release's did. */
export function serverFor(release: Release, databaseUrl = '', checkout: string = ROOT): BuiltServer {
  const { serverTime } = release.json('release.json') as { serverTime: string };
  const settings = { DATABASE_URL: databaseUrl, RATE_LIMIT: 'off' };
  return new BuiltServer(SEED, { checkout, settings, stoppedAt: new Date(serverTime) });
}

/** Starts a server on a copy of a release's database: in the empty PostgreSQL one, or else in SQLite. */
export async function openRelease(release: Release, databaseUrl = '', checkout: string = ROOT): Promise<BuiltServer> {
  const server = serverFor(release, databaseUrl, checkout);
  if (databaseUrl) await restorePostgresql(release, databaseUrl);
  else restoreSqlite(release, server.dataDir);
  return server.start();
}
