import { expect, onTestFinished, test } from 'vitest';
import { scratchLocation } from '../apps/api/src/testing/harness.ts';
import { ask, exchangeBreaks } from './lib/exchanges.ts';
import { openRelease, serverFor } from './lib/released-server.ts';
import { RELEASES } from './lib/releases.ts';

test.each(RELEASES)('the SQLite database of $name can be migrated and then moved to PostgreSQL', async (release) => {
  const { databaseUrl } = await scratchLocation();
  const source = await openRelease(release);
  onTestFinished(() => source.destroy());
  const { dataDir } = await scratchLocation();
  await ask(source, { command: ['backup', `${dataDir}/out-of-order.db`] });
  expect((await ask(source, { command: ['copy-to', databaseUrl, '--data-dir', dataDir] })).status).toBe(0);

  const target = await serverFor(release, databaseUrl).start();
  onTestFinished(() => target.destroy());
  expect(await exchangeBreaks(target, release.json('answers.json').reads)).toEqual([]);
});
