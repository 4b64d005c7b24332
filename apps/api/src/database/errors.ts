import { codeOf } from '../lib/errors.ts';

/** The signs of a disk that is full, broken or read-only. */
const STORAGE_FAILURES = [/SQLITE_(FULL|IOERR|READONLY)|disk is full/, /(^|"originalCode":")(53100|58030|25006)\b/];

/** The signs of a database that is away or busy, or cannot store. */
const OUTAGES = [
  ...STORAGE_FAILURES,
  // Prisma's codes
  /\bP(100[1238]|1017|2024|2028|2034|2037)\b/,
  /SQLITE_(BUSY|CANTOPEN)/,
  // PostgreSQL's classes for connections, resources, shutdown and system errors, and its codes for a wait that ran out
  /(^|"originalCode":")((08|53|57|58)\w{3}|25P03|55P03)\b/,
  // Node's and the driver's
  /\bE(CONN|HOST|NET|PIPE|TIMEDOUT|NOTFOUND|AI_)|[Cc]onnection (terminated|error)|timeout|not queryable/,
];

/** Whether the same request may well succeed later. */
export function isOutage(error: unknown): boolean {
  return showsAny(OUTAGES, error);
}

export function isStorageFailure(error: unknown): boolean {
  return showsAny(STORAGE_FAILURES, error);
}

function showsAny(signs: readonly RegExp[], error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const description = `${codeOf(error)} ${error.message} ${JSON.stringify(['meta' in error && error.meta, error.cause])}`;
  return signs.some((sign) => sign.test(description)) || showsAny(signs, error.cause);
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === 'P2002';
}

/** Whether a write failed because a row that it needs was deleted meanwhile. The codes are Prisma's, then the drivers'. */
export function isMissingRow(error: unknown): boolean {
  return ['P2003', 'P2025', '23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'].includes(codeOf(error) ?? '');
}
