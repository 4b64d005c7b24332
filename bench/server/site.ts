import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Database, DatabaseLocation } from '../../apps/api/src/database/database.ts';
import { importBuiltServer } from '../../scripts/lib/built-server.ts';
import { BUILT_CLI } from '../../scripts/lib/checkout.js';
import { createScratchDatabase } from '../../scripts/lib/postgresql.ts';
import { ROOT } from '../../scripts/lib/process.js';
import { countCpuOf } from './processor-time.ts';

const BASELINE = ['--import', 'tsx', join(ROOT, 'bench/server/baseline.ts')];

export interface ServerProcess {
  readonly url: string;
  readonly pid: number;
  kill(): Promise<unknown>;
}

/** A throw-away database, and the server processes on it. */
export class Site {
  readonly database: Database;
  readonly #location: DatabaseLocation;
  readonly #drop: (() => Promise<void>) | undefined;
  readonly #processes: ChildProcess[] = [];

  private constructor(database: Database, location: DatabaseLocation, drop?: () => Promise<void>) {
    this.database = database;
    this.#location = location;
    this.#drop = drop;
  }

  static async open(postgresqlUrl: string | undefined): Promise<Site> {
    const scratch = postgresqlUrl === undefined ? undefined : await createScratchDatabase(postgresqlUrl);
    const location = { dataDir: mkdtempSync(join(tmpdir(), 'out-of-order-')), databaseUrl: scratch?.url };
    return new Site(await (await importBuiltServer()).openDatabase(location), location, scratch?.drop);
  }

  /** Runs `work` with the built server, as an operator starts it, but for the rate limits. */
  withServer<Result>(work: (server: ServerProcess) => Promise<Result>): Promise<Result> {
    return this.#with([BUILT_CLI, '--port', '0'], work);
  }

  /** Runs `work` with the bare server that ours is compared with. */
  withBaseline<Result>(page: string, work: (server: ServerProcess) => Promise<Result>): Promise<Result> {
    return this.#with([...BASELINE, page], work);
  }

  /** Runs one of the built program's commands. */
  async command(...args: string[]): Promise<void> {
    await promisify(execFile)(process.execPath, [BUILT_CLI, ...args], { env: this.#settings() });
  }

  /** Starts counting the processor time of a server and of PostgreSQL. */
  async countCpu({ pid }: ServerProcess): Promise<() => Promise<{ serverMs: number; databaseMs: number }>> {
    const database = await countCpuOf(() => this.#databasePids());
    const server = await countCpuOf(async () => [pid]);
    return async () => ({ serverMs: await server(), databaseMs: await database() });
  }

  async #databasePids(): Promise<number[]> {
    if (!this.#location.databaseUrl) return [];
    const processes = await this.database.tables.$queryRaw<{ pid: number }[]>`SELECT pid FROM pg_stat_activity`;
    return processes.map(({ pid }) => pid);
  }

  async storedBytes(): Promise<number> {
    const [size] = await this.database.tables.$queryRawUnsafe<{ bytes: bigint }[]>(
      this.#location.databaseUrl
        ? 'SELECT pg_database_size(current_database()) AS bytes'
        : 'SELECT page_count * page_size AS bytes FROM pragma_page_count(), pragma_page_size()',
    );
    return Number(size?.bytes);
  }

  async close(): Promise<void> {
    for (const child of this.#processes) child.kill('SIGKILL');
    await this.database.close();
    await this.#drop?.();
    rmSync(this.#location.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  #settings(): NodeJS.ProcessEnv {
    const { dataDir, databaseUrl = '' } = this.#location;
    return { ...process.env, DATA_DIR: dataDir, DATABASE_URL: databaseUrl, RATE_LIMIT: 'off', LOG_LEVEL: 'warn' };
  }

  async #with<Result>(args: string[], work: (server: ServerProcess) => Promise<Result>): Promise<Result> {
    const child = spawn(process.execPath, args, { env: this.#settings(), stdio: ['ignore', 'pipe', 'inherit'] });
    this.#processes.push(child);
    const exited = once(child, 'close');
    const kill = (): Promise<unknown> => {
      child.kill('SIGKILL');
      return exited;
    };
    const [url] = /http:\S+/.exec(String(await Promise.race([once(child.stdout, 'data'), exited]))) ?? [];
    const { pid } = child;
    if (!url || !pid) throw new Error('The server did not start.');
    return work({ url, pid, kill }).finally(kill);
  }
}
