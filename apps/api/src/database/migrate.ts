import { basename } from 'node:path';
import { DATA_STEPS } from './data-steps.ts';
import type { MigrationTarget, WhenBehind } from './database.ts';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** The committed SQL, oldest first. The build puts it inside the server. */
export function inOrder(files: Readonly<Record<string, string>>): Migration[] {
  return Object.entries(files)
    .map(([path, sql]) => ({ name: basename(path, '.sql'), sql }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export async function applyMissing(
  migrations: readonly Migration[],
  target: MigrationTarget,
  whenBehind: WhenBehind,
): Promise<void> {
  await target.run('CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY)');
  const applied = (await target.select('SELECT name FROM _migrations')).map((row) => String(row.name));
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown)
    throw new Error(`it was written by a newer version of this program (migration ${unknown}). Upgrade the program.`);

  const missing = migrations.filter((migration) => !applied.includes(migration.name));
  if (whenBehind !== 'migrate' && applied.length === 0) throw new Error('no server has ever used it.');
  if (whenBehind === 'refuse' && missing.length > 0)
    throw new Error('it is older than this program. Start the server once to migrate it.');
  for (const { name, sql } of whenBehind === 'migrate' ? missing : []) {
    await target.run(sql);
    await DATA_STEPS[name]?.(target);
    await target.run(`INSERT INTO _migrations (name) VALUES ('${name}')`);
  }
}
