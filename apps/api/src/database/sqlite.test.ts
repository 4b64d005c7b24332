import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../testing/harness.ts';
import { databaseFile, openDatabase } from './open.ts';
import { migrateSqlite } from './sqlite.ts';

function connect(folder = scratchFolder()) {
  const client = createClient({ url: pathToFileURL(databaseFile(folder)).href, concurrency: 1 });
  onTestFinished(() => client.close());
  return client;
}

const FIRST = {
  name: '0001',
  sql: `CREATE TABLE parent (id INT PRIMARY KEY); CREATE TABLE child (parent INT REFERENCES parent ON DELETE CASCADE);
        INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`,
};

test('commits are synced to a write-ahead log, with foreign keys on', async () => {
  const database = await openDatabase({ dataDir: scratchFolder() });
  onTestFinished(() => database.close());
  const pragma = async (name) =>
    String((await database.write((queries) => queries.$queryRawUnsafe(`PRAGMA ${name}`)))[0][name]);
  expect([await pragma('journal_mode'), await pragma('synchronous'), await pragma('foreign_keys')]).toEqual([
    'wal',
    '2',
    '1',
  ]);
});

test('a migration that rebuilds a table keeps the rows that point at it', async () => {
  const client = connect();
  await migrateSqlite(client, [FIRST]);
  await migrateSqlite(client, [
    FIRST,
    {
      name: '0002',
      sql: 'CREATE TABLE fresh (id INT PRIMARY KEY); INSERT INTO fresh SELECT * FROM parent; DROP TABLE parent; ALTER TABLE fresh RENAME TO parent;',
    },
  ]);
  expect((await client.execute('SELECT * FROM child')).rows).toHaveLength(1);
});

test('a migration that fails changes nothing', async () => {
  const client = connect();
  await migrateSqlite(client, [FIRST]);
  await expect(migrateSqlite(client, [FIRST, { name: '0002', sql: 'DELETE FROM child; NONSENSE;' }])).rejects.toThrow(
    'NONSENSE',
  );
  expect((await client.execute('SELECT * FROM child')).rows).toHaveLength(1);
});
