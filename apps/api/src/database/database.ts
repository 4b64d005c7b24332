import type * as Generated from './generated/sqlite/client.ts';

// Both clients come from one schema, so SQLite's types stand for both.
export type Queries = Generated.Prisma.TransactionClient;
export type TicketRow = Generated.Ticket;
export type RunRow = Generated.Run;
export type EntryRow = Generated.BoardEntry;

/** What to do with a database that lacks migrations. Only the server may migrate one. */
export type WhenBehind = 'migrate' | 'refuse' | 'leave';

export interface DatabaseLocation {
  readonly dataDir: string;
  /** PostgreSQL, in place of the data folder. */
  readonly databaseUrl?: string | undefined;
}

export interface Database {
  /** For single statements. */
  readonly tables: Queries;
  /** Everything that `work` reads is from one moment. */
  read<Result>(work: (queries: Queries) => Promise<Result>, timeoutMs?: number): Promise<Result>;
  /** All or nothing, on disk when it resolves, and one at a time across every server. Boards are written only here. */
  write<Result>(work: (queries: Queries) => Promise<Result>, timeoutMs?: number): Promise<Result>;
  close(): Promise<void>;
}

export const TRANSACTION_TIMEOUT_MS = 30_000;
