import { basename } from 'node:path';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** A transaction that holds the database's write lock. */
export interface MigrationTarget {
  run(script: string): Promise<unknown>;
  select(query: string): Promise<readonly Record<string, unknown>[]>;
}

/** The committed SQL, oldest first. The build puts it inside the server. */
export function inOrder(files: Readonly<Record<string, string>>): Migration[] {
  return Object.entries(files)
    .map(([path, sql]) => ({ name: basename(path, '.sql'), sql }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export async function applyMissing(migrations: readonly Migration[], target: MigrationTarget): Promise<void> {
  await target.run('CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY)');
  const applied = (await target.select('SELECT name FROM _migrations')).map((row) => String(row.name));
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown)
    throw new Error(`it was written by a newer version of this program (migration ${unknown}). Upgrade the program.`);

  for (const { name, sql } of migrations.filter((migration) => !applied.includes(migration.name))) {
    await target.run(sql);
    await target.run(`INSERT INTO _migrations (name) VALUES ('${name}')`);
  }
}
