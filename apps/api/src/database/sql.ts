import { join, raw, type Sql, sqltag } from '@prisma/client/runtime/client';
import type { SqlQueries } from './database.ts';

export { raw, type Sql };
export const sql = sqltag;

type Value = Sql | string | number | bigint | boolean | Date | Uint8Array | null;

export function list(parts: readonly Value[], separator = ','): Sql {
  return join([...parts], separator);
}

/** The rows of a `VALUES` clause. */
export function values(rows: readonly (readonly Value[])[]): Sql {
  return list(rows.map((row) => sqltag`(${list(row)})`));
}

/** What follows `INSERT INTO` and a table's name. Every row has the fields of the first, which are the table's columns. */
export function columnsAndValues<Row extends Record<keyof Row, Value>>(rows: readonly Row[]): Sql {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row & string)[];
  const names = raw(columns.map((column) => `"${column}"`).join());
  return sqltag`(${names}) VALUES ${values(rows.map((row) => columns.map((column) => row[column])))}`;
}

/** `run` gives rows as Prisma would: with booleans, dates and big integers where the schema has them. */
export function queriesThrough(run: (statement: Sql) => Promise<unknown[]>): SqlQueries {
  const query = <Rows>(strings: TemplateStringsArray, ...parts: unknown[]): Promise<Rows> =>
    run(sqltag(strings, ...parts)) as Promise<Rows>;
  return { $queryRaw: query, $executeRaw: query };
}
