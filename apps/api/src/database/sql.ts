import { join, raw, type Sql, sqltag } from '@prisma/client/runtime/client';

export { raw, type Sql };
export const sql = sqltag;

export function list(parts: readonly (Sql | string | number)[], separator = ','): Sql {
  return join([...parts], separator);
}

/** The rows of a `VALUES` clause. */
export function values(rows: readonly (readonly (string | number)[])[]): Sql {
  return list(rows.map((row) => sqltag`(${list(row)})`));
}
