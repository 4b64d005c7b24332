import { setImmediate } from 'node:timers/promises';
import type { Client, InStatement, ResultSet, Transaction, TransactionMode } from '@libsql/client';
import { codeOf } from '../lib/errors.ts';

// SQLite's own wait for a lock would stop the event loop. A commit must be on disk before it is acknowledged.
const SETTINGS = 'PRAGMA busy_timeout = 0; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL';
/** How long transactions may keep the event loop, so that a room's tick is never a step late for them. */
const SLICE_MS = 2;

export function isBusy(error: unknown): boolean {
  return codeOf(error)?.startsWith('SQLITE_BUSY') ?? false;
}

/**
 * The part of a libsql client that Prisma's adapter calls, one call or transaction at a time.
 *
 * libsql leaves a statement that met SQLITE_BUSY in progress, and until that is collected, later writes on its
 * connection seem to succeed and are never committed. So such a connection is replaced before it is used again.
 */
export class SqliteConnection {
  readonly #client: Client;
  #transaction: Transaction | undefined;
  #state: 'new' | 'ready' | 'spoilt' = 'new';
  #sliceEnd = 0;

  constructor(client: Client) {
    this.#client = client;
  }

  async execute(statement: InStatement): Promise<ResultSet> {
    await this.#prepare();
    return this.#watch(this.#client.execute(statement));
  }

  async transaction(mode: TransactionMode): Promise<Pick<Transaction, 'execute' | 'commit' | 'rollback'>> {
    await this.#prepare();
    const transaction = await this.#watch(this.#client.transaction(mode));
    this.#transaction = transaction;
    return {
      execute: (statement) => this.#inTurn(() => transaction.execute(statement)),
      commit: () => this.#inTurn(() => transaction.commit()),
      rollback: () => transaction.rollback(),
    };
  }

  /** Takes the write lock for the open transaction, or fails at once. A script leaves no statement in progress. */
  async lock(): Promise<void> {
    await this.#transaction?.executeMultiple('DELETE FROM _migrations WHERE 0');
  }

  close(): void {
    this.#client.close();
  }

  async #prepare(): Promise<void> {
    if (this.#state === 'ready') return;
    if (this.#state === 'spoilt' && !this.#client.closed) await this.#client.reconnect();
    this.#state = 'new';
    await this.#client.executeMultiple(SETTINGS);
    this.#state = 'ready';
  }

  /** Statements are synchronous, so without this no timer would run until the last queued write was done. */
  async #inTurn<Result>(statement: () => Promise<Result>): Promise<Result> {
    if (performance.now() > this.#sliceEnd) {
      await setImmediate();
      this.#sliceEnd = performance.now() + SLICE_MS;
    }
    return this.#watch(statement());
  }

  async #watch<Result>(statement: Promise<Result>): Promise<Result> {
    try {
      return await statement;
    } catch (error) {
      if (isBusy(error)) this.#state = 'spoilt';
      throw error;
    }
  }
}
