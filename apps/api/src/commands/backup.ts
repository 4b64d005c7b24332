import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { databaseFile } from '../database/open.ts';
import { messageOf, OperatorError } from '../operator-error.ts';
import type { DatabaseFlags } from './with-database.ts';
import { withDatabase } from './with-database.ts';

export function backup(file: string, flags: DatabaseFlags): Promise<void> {
  return withDatabase(flags, async ({ tables }, { databaseUrl, dataDir }) => {
    if (databaseUrl)
      throw new OperatorError('DATABASE_URL is set, and backup copies only the embedded database. Use pg_dump.');
    const target = resolve(file);
    if (existsSync(target)) throw new OperatorError(`${target} already exists. Choose another name.`);

    // Written under another name first, so that a file with the real name is always whole.
    const partial = `${target}.partial`;
    console.error(`Copying about ${Math.ceil(statSync(databaseFile(dataDir)).size / 1e6)} MB…`);
    try {
      rmSync(partial, { force: true });
      await tables.$executeRaw`VACUUM INTO ${partial}`;
      const written = await open(partial, 'r+');
      await written.sync().finally(() => written.close());
      renameSync(partial, target);
    } catch (error) {
      rmSync(partial, { force: true });
      throw new OperatorError(`Cannot write ${target}: ${messageOf(error)}`);
    }
    console.log(`Backed up to ${target}`);
  });
}
