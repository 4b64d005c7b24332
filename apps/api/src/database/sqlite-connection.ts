import { setImmediate } from 'node:timers/promises';
import type Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { codeOf } from '../lib/errors.ts';

// SQLite's own wait for a lock would stop the event loop. A commit must be on disk before it is acknowledged.
// The cache is in KiB. SQLite's own 2 MB is small beside the indexes of a large board.
const SETTINGS =
  'PRAGMA busy_timeout = 0; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -24000';
/** How long transactions may keep the event loop, so that a room's tick is never a step late for them. */
const SLICE_MS = 2;
/** In characters of SQL. A batch of each length has a statement of its own, so there could be any number of them. */
const PREPARED_LIMITS = { maxSize: 300_000, maxEntrySize: 10_000 } as const;

export function isBusy(error: unknown): boolean {
  return codeOf(error)?.startsWith('SQLITE_BUSY') ?? false;
}

interface Query {
  readonly sql: string;
  readonly args: readonly unknown[];
}

export interface Answer {
  readonly columns: readonly string[];
  readonly columnTypes: readonly string[];
  readonly rows: readonly (readonly unknown[])[];
  readonly rowsAffected: number;
}

interface Transaction {
  execute(query: Query): Promise<Answer>;
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

type Prepared = (args: unknown[]) => Answer;

/**
 * The part of a libsql client that Prisma's adapter calls. It serves one call or transaction at a time. Unlike that client, it keeps
 * its prepared statements, since preparing one takes longer than running it.
 *
 * libsql leaves a statement that met SQLITE_BUSY in progress, and until that is collected, later writes on its
 * connection seem to succeed and are never committed. So such a connection is replaced before it is used again.
 */
export class SqliteConnection {
  readonly #reopen: () => Libsql.Database;
  readonly #prepared = new LRUCache<string, Prepared>({ ...PREPARED_LIMITS, sizeCalculation: (_, sql) => sql.length });
  #sqlite: Libsql.Database;
  #state: 'new' | 'ready' | 'spoilt' = 'new';
  #sliceEnd = 0;
  #freed: Promise<void> = Promise.resolve();

  constructor(sqlite: Libsql.Database, reopen: () => Libsql.Database) {
    this.#sqlite = sqlite;
    this.#reopen = reopen;
  }

  async execute(query: Query): Promise<Answer> {
    const release = await this.#take();
    try {
      this.#makeReady();
      return this.#watch(() => this.#run(query));
    } finally {
      release();
    }
  }

  async transaction(): Promise<Transaction> {
    const release = await this.#take();
    let hasEnded = false;
    const end = (): void => {
      if (hasEnded) return;
      hasEnded = true;
      release();
      if (this.#isInTransaction) this.#sqlite.exec('ROLLBACK');
    };
    const inTurn = async <Result>(statement: () => Result): Promise<Result> => {
      await this.#letTimersRun();
      // SQLite rolls back by itself after some errors, and what followed would then be committed statement by statement.
      if (hasEnded || !this.#isInTransaction) throw new Error('The transaction has ended.');
      return this.#watch(statement);
    };
    try {
      this.#makeReady();
      this.#sqlite.exec('BEGIN');
    } catch (error) {
      end();
      throw error;
    }
    return {
      execute: (query) => inTurn(() => this.#run(query)),
      commit: () => inTurn(() => void this.#sqlite.exec('COMMIT')).finally(end),
      rollback: async () => end(),
    };
  }

  /** Takes the write lock for the open transaction, or fails at once. A script leaves no statement in progress. */
  lock(): void {
    this.#sqlite.exec('DELETE FROM _migrations WHERE 0');
  }

  close(): void {
    this.#prepared.clear();
    if (this.#sqlite.open) this.#sqlite.close();
  }

  /** Waits until the connection is free. Gives the function that frees it again. */
  #take(): Promise<() => void> {
    const earlier = this.#freed;
    return new Promise((grant) => {
      this.#freed = new Promise((release) => earlier.then(() => grant(release)));
    });
  }

  #makeReady(): void {
    // libsql ends the process if a closed connection is asked anything.
    if (!this.#sqlite.open) throw new Error('The database is closed.');
    if (this.#state === 'ready') return;
    if (this.#state === 'spoilt') {
      const fresh = this.#reopen();
      this.close();
      this.#sqlite = fresh;
    }
    this.#state = 'new';
    this.#sqlite.exec(SETTINGS);
    this.#state = 'ready';
  }

  get #isInTransaction(): boolean {
    return this.#sqlite.open && this.#sqlite.inTransaction;
  }

  #run({ sql, args }: Query): Answer {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      prepared = prepare(this.#sqlite, sql);
      this.#prepared.set(sql, prepared);
    }
    return prepared(args.map(toStored));
  }

  /** Statements are synchronous, so without this no timer would run until the last queued write was done. */
  async #letTimersRun(): Promise<void> {
    if (performance.now() <= this.#sliceEnd) return;
    await setImmediate();
    this.#sliceEnd = performance.now() + SLICE_MS;
  }

  #watch<Result>(statement: () => Result): Result {
    try {
      return statement();
    } catch (error) {
      if (isBusy(error)) this.#state = 'spoilt';
      // Prisma passes on the message and not the code, by which an outage is known.
      if (error instanceof Error) error.message = `${codeOf(error)}: ${error.message}`;
      throw error;
    }
  }
}

function prepare(sqlite: Libsql.Database, sql: string): Prepared {
  const statement = sqlite.prepare(sql);
  const described = statement.columns();
  const shape = { columns: described.map(({ name }) => name), columnTypes: described.map(({ type }) => type ?? '') };
  if (described.length === 0) return (args) => ({ ...shape, rows: [], rowsAffected: statement.run(args).changes });
  statement.raw();
  return (args) => ({ ...shape, rows: statement.all(args) as unknown[][], rowsAffected: 0 });
}

/** A time has the form that Prisma gives it, since times are compared as text. */
function toStored(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString().replace('Z', '+00:00');
  return typeof value === 'boolean' ? Number(value) : value;
}
