import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Database, DatabaseLocation } from '../../apps/api/src/database/database.ts';
import type { ManualTicker } from './manual-ticker.ts';
import { ROOT } from './process.js';

/** The part of the built `server.js` that is used here. */
interface ServerModule {
  readSettings(flags: { port?: string; dataDir?: string }, env: Record<string, string>): unknown;
  startServer(settings: unknown, replacements: object): Promise<{ url: string; close(): Promise<void> }>;
  openDatabase(location: DatabaseLocation): Promise<Database>;
}

export function importBuiltServer(checkout: string = ROOT): Promise<ServerModule> {
  return import(pathToFileURL(join(checkout, 'apps/api/dist/server.js')).href);
}

export interface BuiltServerOptions {
  /** The built checkout to run, in place of this one. */
  readonly checkout?: string;
  /** Environment variables, beside `LOG_LEVEL`. */
  readonly settings?: Record<string, string>;
  /** The clock stands at this time, and moves only when told to. */
  readonly stoppedAt?: Date;
  /** The rooms' clock, in place of the real one. */
  readonly ticker?: ManualTicker | undefined;
}

/** The built product on a throw-away database, with a clock that can be moved on and one fixed seed. */
export class BuiltServer {
  url = '';
  readonly seed: number;
  readonly dataDir = mkdtempSync(join(tmpdir(), 'out-of-order-'));
  readonly options: BuiltServerOptions;
  /** It starts at noon, so that no test meets midnight by chance. */
  readonly #aheadMs = Date.UTC(2030, 0, 9, 12) - Date.now();
  #passedMs = 0;
  #close: (() => Promise<void>) | undefined;

  constructor(seed: number, options: BuiltServerOptions = {}) {
    this.seed = seed;
    this.options = options;
  }

  /** After a `stop`, it comes back on the same port with the same data, and with another client if one is given. */
  async start(clientFolder?: string): Promise<this> {
    const built = await importBuiltServer(this.options.checkout);
    const port = this.url ? new URL(this.url).port : '0';
    const { url, close } = await built.startServer(
      built.readSettings({ port, dataDir: this.dataDir }, { LOG_LEVEL: 'error', ...this.options.settings }),
      {
        clock: () => this.now(),
        drawSeed: () => this.seed,
        clientFolder,
        ticker: this.options.ticker,
      },
    );
    this.url = url;
    this.#close = close;
    return this;
  }

  now(): Date {
    return new Date((this.options.stoppedAt?.getTime() ?? Date.now() + this.#aheadMs) + this.#passedMs);
  }

  pass(ms: number): void {
    this.#passedMs += ms;
  }

  async stop(): Promise<void> {
    await this.#close?.();
    this.#close = undefined;
  }

  async destroy(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}
