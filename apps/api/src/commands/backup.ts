import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { databaseFile } from '../database/open.ts';
import { messageOf, OperatorError } from '../lib/errors.ts';
import type { DatabaseFlags } from './with-database.ts';
import { withDatabase } from './with-database.ts';

const WATCH_GROWTH = `
  const fs = process.getBuiltinModule('node:fs');
  const file = process.getBuiltinModule('node:worker_threads').workerData;
  const megabytes = () => Math.floor((fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0) / 1e6);
  setInterval(() => fs.writeSync(2, megabytes() + ' MB…\\n'), 1000);`;

export function backup(file: string, flags: DatabaseFlags): Promise<void> {
  return withDatabase(
    flags,
    async ({ tables }, { databaseUrl, dataDir }) => {
      if (databaseUrl)
        throw new OperatorError('DATABASE_URL is set, and backup copies only the embedded database. Use pg_dump.');
      const target = resolve(file);
      if (existsSync(target)) throw new OperatorError(`${target} already exists. Choose another name.`);

      if (!existsSync(dirname(target)))
        throw new OperatorError(`Cannot write ${target}: there is no folder ${dirname(target)}.`);
      // Written under another name first, so that a file with the real name is always whole.
      const partial = `${target}.partial`;
      const megabytesIn = (path: string): number =>
        Math.ceil((statSync(path, { throwIfNoEntry: false })?.size ?? 0) / 1e6);
      console.error(`Copying about ${megabytesIn(databaseFile(dataDir))} MB…`);
      // SQLite copies in one call that holds this thread, so another one watches the file grow.
      const watcher = new Worker(WATCH_GROWTH, { eval: true, workerData: partial });
      try {
        rmSync(partial, { force: true });
        await tables.$queryRaw`VACUUM INTO ${partial}`;
        const written = await open(partial, 'r+');
        await written.sync().finally(() => written.close());
        renameSync(partial, target);
      } catch (error) {
        rmSync(partial, { force: true });
        throw new OperatorError(`Cannot write ${target}: ${messageOf(error)}`);
      } finally {
        await watcher.terminate();
      }
      console.log(`Backed up to ${target}`);
    },
    'leave',
  );
}
