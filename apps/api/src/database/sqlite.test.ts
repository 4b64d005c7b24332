import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../testing/harness.ts';
import { databaseFile, openDatabase } from './open.ts';
import { migrateSqlite } from './sqlite.ts';
import { SqliteConnection } from './sqlite-connection.ts';

function connect(folder = scratchFolder()) {
  const client = new Libsql(databaseFile(folder));
  onTestFinished(() => void client.close());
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
  expect(client.prepare('SELECT * FROM child').all()).toHaveLength(1);
});

test('a migration that fails changes nothing', async () => {
  const client = connect();
  await migrateSqlite(client, [FIRST]);
  await expect(migrateSqlite(client, [FIRST, { name: '0002', sql: 'DELETE FROM child; NONSENSE;' }])).rejects.toThrow(
    'NONSENSE',
  );
  expect(client.prepare('SELECT * FROM child').all()).toHaveLength(1);
});

test('a statement that has failed runs again, and one that has read holds no old view of the database', async () => {
  const dataDir = scratchFolder();
  const database = await openDatabase({ dataDir });
  onTestFinished(() => database.close());
  const add = (day) =>
    database.write(({ daily }) =>
      daily.create({ data: { day, game: '', variant: '', version: 1, seed: 2 ** 32 - 1 } }),
    );
  await add('Monday');
  await expect(add('Monday')).rejects.toMatchObject({ code: 'P2002' });
  expect(await add('Tuesday')).toMatchObject({ seed: 2n ** 32n - 1n });

  expect(await database.tables.daily.findFirst()).not.toBeNull();
  connect(dataDir).exec('DELETE FROM "Daily"');
  expect(await database.tables.daily.count()).toBe(0);
});

test('nothing more is written once SQLite has rolled a transaction back, or the database is closed', async () => {
  const dataDir = scratchFolder();
  const connection = new SqliteConnection(connect(dataDir));
  const { execute, rollback } = await connection.transaction();
  await execute({ sql: 'ROLLBACK', args: [] });
  const create = { sql: 'CREATE TABLE stray (id INT)', args: [] };
  await expect(execute(create)).rejects.toThrow('has ended');
  await rollback();
  connection.close();
  await expect(connection.execute(create)).rejects.toThrow('is closed');
});
