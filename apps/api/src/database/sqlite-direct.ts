// SQL straight to the connection that Prisma also uses.
import type { SqlQueries } from './database.ts';
import { queriesThrough } from './sql.ts';
import type { Answer, SqliteConnection } from './sqlite-connection.ts';

/** By a column's declared type. SQLite itself has only numbers, text and bytes. */
const READERS: Readonly<Record<string, (stored: number | string) => unknown>> = {
  BOOLEAN: Boolean,
  BIGINT: BigInt,
  DATETIME: (stored) => new Date(stored),
};

function rowsOf({ columns, columnTypes, rows }: Answer): Record<string, unknown>[] {
  return rows.map((stored) => {
    const row: Record<string, unknown> = {};
    for (const [index, column] of columns.entries()) {
      const [value, read] = [stored[index], READERS[columnTypes[index] ?? '']];
      row[column] = read && value !== null ? read(value as number | string) : value;
    }
    return row;
  });
}

export function queriesOn(target: Pick<SqliteConnection, 'execute'>): SqlQueries {
  return queriesThrough(async ({ sql, values }) => rowsOf(await target.execute({ sql, args: values })));
}

export async function transactOn<Result>(
  connection: SqliteConnection,
  work: (queries: SqlQueries) => Promise<Result>,
): Promise<Result> {
  const transaction = await connection.transaction();
  try {
    const result = await work(queriesOn(transaction));
    await transaction.commit();
    return result;
  } finally {
    await transaction.rollback();
  }
}
