import { randomInt } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { MAX_SEED } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { version } from '../package.json';
import type { AppConfig, AppDependencies } from './app.ts';
import { buildApp } from './app.ts';
import { nameDatabase, openDatabase } from './database/open.ts';
import { codeOf, messageOf, OperatorError } from './lib/errors.ts';
import { cleanUp, scheduleCleanUp } from './maintenance/clean-up.ts';
import type { Settings } from './settings.ts';
import { createVerifier } from './verification/verifier.ts';

export { openDatabase } from './database/open.ts';
export { readSettings } from './settings.ts';

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

// These paths are the same from `src` and from `dist`.
const WORKER = new URL('../dist/verify-worker.js', import.meta.url);
const CLIENT_FOLDER = fileURLToPath(new URL('../../web/dist', import.meta.url));

/** Opens the database and the workers, and listens. Tests pass their own clocks and seeds. */
export async function startServer(
  settings: Settings,
  replacements: Partial<Pick<AppDependencies, 'clock' | 'drawSeed' | 'ticker'> & Pick<AppConfig, 'clientFolder'>> = {},
): Promise<RunningServer> {
  const database = await openDatabase(settings);
  const verifier = createVerifier(WORKER);
  const dependencies: AppDependencies = {
    registry: GAME_MODULES,
    database,
    verifier,
    clock: () => new Date(),
    drawSeed: () => randomInt(MAX_SEED + 1),
    ...replacements,
  };
  const app = await buildApp(dependencies, { ...settings, clientFolder: replacements.clientFolder ?? CLIENT_FOLDER });
  const stopCleanUp = scheduleCleanUp(() => cleanUp(database, dependencies.clock(), settings.keepReplaysDays), app.log);
  app.addHook('onClose', async () => stopCleanUp());
  app.addHook('onClose', () => Promise.all([verifier.close(), database.close()]));
  try {
    // Fastify would log a line for each network interface. One line follows instead.
    if (settings.logLevel === 'info') app.log.level = 'warn';
    await app.listen({ port: settings.port, host: settings.host });
    app.log.level = settings.logLevel;
  } catch (error) {
    await app.close();
    throw new OperatorError(explainListenFailure(error, settings));
  }
  const host = ['0.0.0.0', '::'].includes(settings.host) ? 'localhost' : settings.host;
  const port = new URL(app.listeningOrigin).port;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  app.log.info({ version, url, database: nameDatabase(settings) }, 'started');
  return { url, close: () => app.close() };
}

function explainListenFailure(error: unknown, { host, port }: Settings): string {
  return codeOf(error) === 'EADDRINUSE'
    ? `Port ${port} is already in use on ${host}. Choose another with --port.`
    : `Cannot listen on host ${host}, port ${port}: ${messageOf(error)}`;
}
