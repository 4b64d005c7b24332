// SQL straight to the driver, on the connections that Prisma also uses.
import pg from 'pg';
import type { SqlQueries } from './database.ts';
import { queriesThrough, type Sql } from './sql.ts';

/** Batches of every length would each leave a plan in the database's memory, so only small statements are prepared. */
const MOST_PREPARED_VALUES = 64;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, BigInt);
// Times are stored in UTC, with no zone.
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text.replace(' ', 'T')}Z`));

export class DirectPostgresql {
  readonly pool: pg.Pool;
  /** The connections that are to PostgreSQL itself. A pooler may send each transaction to another, which lacks what was prepared. */
  readonly #unpooled = new WeakSet<pg.ClientBase>();
  readonly #names = new Map<string, string>();

  constructor(config: pg.PoolConfig) {
    this.pool = new pg.Pool({ ...config, pipeline: true, onConnect: (client) => this.#setUp(client) });
    // The pool drops an idle connection that is lost, and makes another when one is needed.
    this.pool.on('error', () => {});
  }

  readonly tables = queriesThrough((statement) => this.#borrow((client) => this.#run(client, statement)));

  /** `opening` is sent in one message with the `BEGIN`. */
  transact<Result>(opening: string, work: (queries: SqlQueries) => Promise<Result>): Promise<Result> {
    return this.#borrow(async (client) => {
      // The first statement follows without waiting. If the opening fails, PostgreSQL refuses all that comes after it.
      const [, result] = await Promise.all([
        client.query(`BEGIN; ${opening}`),
        work(queriesThrough((statement) => this.#run(client, statement))),
      ]);
      await client.query('COMMIT');
      return result;
    });
  }

  async #setUp(client: pg.ClientBase): Promise<void> {
    // A lost connection also fails the query that is waiting on it, which is where it is reported.
    client.on('error', () => {});
    // The driver reads dates in no other style. PgBouncer carries this setting from one transaction to the next.
    await client.query('SET DateStyle = ISO');
    // A pooler greets its clients with a process id of its own making.
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    if ('processID' in client && client.processID === rows[0]?.pid) this.#unpooled.add(client);
  }

  /** After a failure the connection is closed, which rolls back whatever it had begun. */
  async #borrow<Result>(work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    const client = await this.pool.connect();
    let hasFailed = true;
    try {
      const result = await work(client);
      hasFailed = false;
      return result;
    } finally {
      client.release(hasFailed);
    }
  }

  async #run(client: pg.PoolClient, { text, values }: Sql): Promise<unknown[]> {
    const isPrepared = values.length <= MOST_PREPARED_VALUES && this.#unpooled.has(client);
    const sent = values.map((value) => (value instanceof Date ? value.toISOString() : value));
    return (await client.query({ text, types, ...(isPrepared && { name: this.#nameOf(text) }) }, sent)).rows;
  }

  #nameOf(text: string): string {
    const name = this.#names.get(text) ?? `statement ${this.#names.size}`;
    this.#names.set(text, name);
    return name;
  }
}
