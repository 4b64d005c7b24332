import { basename } from 'node:path';
import type { Client } from '@libsql/client';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** The committed SQL, oldest first. The build puts it inside the server. */
export const MIGRATIONS: readonly Migration[] = Object.entries(
  import.meta.glob<string>('../../../../prisma/migrations/sqlite/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)
  .map(([path, sql]) => ({ name: basename(path, '.sql'), sql }))
  .sort((a, b) => (a.name < b.name ? -1 : 1));

/** Applies what is missing, all or nothing, under the database's write lock. Needs a client with one connection. */
export async function migrate(client: Client, migrations: readonly Migration[]): Promise<void> {
  await client.execute('PRAGMA journal_mode = WAL');
  // Prisma changes a table by dropping and refilling it. With the keys on, the drop would cascade and delete rows.
  await client.execute('PRAGMA foreign_keys = OFF');
  const transaction = await client.transaction('write');
  try {
    await transaction.execute('CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY)');
    const applied = (await transaction.execute('SELECT name FROM _migrations')).rows.map((row) => String(row.name));
    const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
    if (unknown)
      throw new Error(`it was written by a newer version of this program (migration ${unknown}). Upgrade the program.`);
    for (const { name, sql } of migrations.filter((migration) => !applied.includes(migration.name))) {
      await transaction.executeMultiple(sql);
      await transaction.execute({ sql: 'INSERT INTO _migrations (name) VALUES (?)', args: [name] });
    }
    await transaction.commit();
  } finally {
    transaction.close();
  }
}
