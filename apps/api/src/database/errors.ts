import { codeOf } from '../operator-error.ts';

/** The signs of a database that is away, busy, full or read-only. */
const OUTAGES = [
  // Prisma's codes
  /\bP(100[1238]|1017|2024|2028|2034|2037)\b/,
  /SQLITE_(BUSY|FULL|IOERR|CANTOPEN|READONLY)|disk is full/,
  // PostgreSQL's classes for connections, resources, shutdown and storage
  /"originalCode":"((08|53|57|58)\w{3}|25006|25P03)"/,
  // Node's and the driver's
  /\bE(CONN|HOST|NET|PIPE|TIMEDOUT|NOTFOUND|AI_)|[Cc]onnection (terminated|error)|timeout|not queryable/,
];

/** Whether the same request may well succeed later. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const description = `${codeOf(error)} ${error.message} ${JSON.stringify(['meta' in error && error.meta, error.cause])}`;
  return OUTAGES.some((sign) => sign.test(description)) || isOutage(error.cause);
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === 'P2002';
}

/** Whether a write failed because a row that it needs was deleted meanwhile. */
export function isMissingRow(error: unknown): boolean {
  return ['P2003', 'P2025'].includes(codeOf(error) ?? '');
}
