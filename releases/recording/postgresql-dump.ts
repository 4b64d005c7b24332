import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import pg from 'pg';
import { findPostgresql } from '../../scripts/lib/programs.js';

/** Plain SQL, without the lines that only `psql` or the newest PostgreSQL can read. */
export function dumpPostgresql(url: string): string {
  const program = join(findPostgresql() ?? '', 'pg_dump');
  const dump = execFileSync(program, ['--inserts', '--no-owner', '--no-privileges', url], { encoding: 'utf8' });
  return dump.replace(/^(--.*|SET .*|\\.*|)\n/gm, '');
}

/** The kinds of row that a database lacks: any in an empty table, either truth value, and null or not. */
export async function missingKindsOfRow(url: string): Promise<string[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    const { rows } = await client.query<Record<'table_name' | 'column_name' | 'data_type' | 'is_nullable', string>>(
      `SELECT * FROM information_schema.columns WHERE table_schema = 'public'`,
    );
    const missing: string[] = [];
    for (const { table_name, column_name, data_type, is_nullable } of rows) {
      const states = [
        ...(data_type === 'boolean' ? ['TRUE', 'FALSE'] : ['NOT NULL']),
        ...(is_nullable === 'YES' ? ['NULL'] : []),
      ];
      for (const kind of states.map((state) => `"${table_name}" WHERE "${column_name}" IS ${state}`))
        if ((await client.query(`SELECT FROM ${kind}`)).rowCount === 0) missing.push(kind);
    }
    return missing;
  } finally {
    await client.end();
  }
}
