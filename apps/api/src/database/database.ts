import type * as Generated from './generated/sqlite/client.ts';

// Both clients come from one schema, so SQLite's types stand for both.
export type Queries = Generated.Prisma.TransactionClient;
export type PlayerRow = Generated.Player;
export type TicketRow = Generated.Ticket;
export type RunRow = Generated.Run;
export type SeatRow = Generated.TeamSeat;
export type RoomRow = Generated.Room;
export type BoardRow = Generated.Board;
export type EntryRow = Generated.BoardEntry;
export type LeagueRow = Generated.League;
export type TournamentRow = Generated.Tournament;
export type RoundRow = Generated.Round;
export type PasskeyRow = Generated.Passkey;

type TableName = Uncapitalize<Generated.Prisma.ModelName>;

/** The queries that change nothing. A write needs `change` or `write`, which know how to wait for a lock. */
export type Reads = Pick<Queries, '$queryRaw' | '$queryRawUnsafe'> & {
  readonly [Table in TableName]: Pick<Queries[Table], Extract<keyof Queries[Table], `find${string}` | 'count'>>;
};

/** The part of Prisma's client that takes SQL. */
export interface SqlReads {
  $queryRaw<Rows>(strings: TemplateStringsArray, ...values: unknown[]): Promise<Rows>;
}

export interface SqlQueries extends SqlReads {
  $executeRaw(strings: TemplateStringsArray, ...values: unknown[]): Promise<unknown>;
}

/** What to do with a database that lacks migrations. Only the server may migrate one. */
export type WhenBehind = 'migrate' | 'refuse' | 'leave';

/** A transaction that holds the database's write lock. */
export interface MigrationTarget {
  run(script: string): Promise<unknown>;
  select(query: string): Promise<readonly Record<string, unknown>[]>;
}

export interface DatabaseLocation {
  readonly dataDir: string;
  /** PostgreSQL, in place of the data folder. */
  readonly databaseUrl?: string | undefined;
}

/** The four ways to reach the database. */
export interface Access<Reading, Writing> {
  /** For one statement. Prisma reads a relation in a second, so that needs `read`. */
  readonly tables: Reading;
  /** Everything that `work` reads is from one moment. */
  read<Result>(work: (queries: Reading) => Promise<Result>, timeoutMs?: number): Promise<Result>;
  /** All or nothing, and on disk when it resolves. It may run beside other changes. */
  change<Result>(work: (queries: Writing) => Promise<Result>): Promise<Result>;
  /** A change that holds the write lock, which every server shares. Boards must be written through this. */
  write<Result>(work: (queries: Writing) => Promise<Result>, timeoutMs?: number): Promise<Result>;
}

export interface Database extends Access<Reads, Queries> {
  /**
   * Straight to the driver, for what every player asks on every run. Prisma's client costs more than those statements do.
   * A function that takes `SqlReads` or `SqlQueries` works by either way.
   */
  readonly direct: Access<SqlReads, SqlQueries>;
  close(): Promise<void>;
}

export const TRANSACTION_TIMEOUT_MS = 30_000;

/** How long a change waits for a lock that another program holds. A player is better served by a quick "busy". */
export const LOCK_PATIENCE_MS = { request: 1000, command: 5000 } as const;

/** Commits a change that reaches the disk and leaves everything as it was, to learn whether writes work. */
export function tryWriting(database: Database): Promise<void> {
  return database.write(async (queries) => {
    await queries.$executeRaw`INSERT INTO _migrations (name) VALUES ('health')`;
    await queries.$executeRaw`DELETE FROM _migrations WHERE name = 'health'`;
  });
}
