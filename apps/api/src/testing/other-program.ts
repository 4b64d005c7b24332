import { readdirSync, readFileSync } from 'node:fs';
import Libsql from 'libsql';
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
  const sqlite = new Libsql(databaseFile(dataDir), { timeout: 5000 });
  onTestFinished(() => void sqlite.close());
  sqlite.exec('BEGIN IMMEDIATE');
  return () => sqlite.exec('COMMIT');
}

/** Writes into an empty database what an earlier version would have: the tables up to a migration, and some rows. */
export async function writeEarlierDatabase({ dataDir, databaseUrl }, lastMigration, rows) {
  const folder = new URL(`../../../../prisma/migrations/${databaseUrl ? 'postgresql' : 'sqlite'}/`, import.meta.url);
  const names = readdirSync(folder)
    .map((file) => file.replace('.sql', ''))
    .filter((name) => name <= lastMigration)
    .sort();
  const script = [
    ...names.map((name) => readFileSync(new URL(`${name}.sql`, folder), 'utf8')),
    'CREATE TABLE _migrations (name TEXT PRIMARY KEY);',
    `INSERT INTO _migrations VALUES ${names.map((name) => `('${name}')`)};`,
    ...Object.entries(rows).map(([table, each]) => insertSql(table, each)),
  ].join('\n');

  if (databaseUrl) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    // The runs come with their serials, so the sequence is moved past them, as it would be in a real database.
    const advance = `SELECT setval(pg_get_serial_sequence('"Run"', 'serial'), MAX(serial)) FROM "Run";`;
    await client.query(`${script} ${advance}`).finally(() => client.end());
  } else {
    const sqlite = new Libsql(databaseFile(dataDir));
    sqlite.exec(`PRAGMA journal_mode = WAL; BEGIN; ${script} COMMIT;`);
    sqlite.close();
  }
}

function insertSql(table, rows) {
  const literal = (value) => (typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value));
  const columns = Object.keys(rows[0]);
  const tuples = rows.map((row) => `(${columns.map((column) => literal(row[column]))})`);
  return `INSERT INTO "${table}" (${columns.map((column) => `"${column}"`)}) VALUES ${tuples};`;
}
