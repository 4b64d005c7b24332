import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchLocation } from '../apps/api/src/testing/harness.ts';
import { ask, exchangeBreaks } from './lib/exchanges.ts';
import { openRelease } from './lib/released-server.ts';
import { RELEASES } from './lib/releases.ts';

describe.each(RELEASES)('the database of $name', (release) => {
  const { reads, changes } = release.json('answers.json');

  async function open() {
    const server = await openRelease(release, (await scratchLocation()).databaseUrl);
    onTestFinished(() => server.destroy());
    return server;
  }

  test('is migrated, answers as it did, and takes the same changes', async () => {
    const server = await open();
    expect(reads.length).toBeGreaterThan(100);
    expect(await exchangeBreaks(server, reads)).toEqual([]);
    expect(await exchangeBreaks(server, changes)).toEqual([]);
  });

  test('would show a run that had gone missing', async () => {
    const server = await open();
    const board = reads.find(({ request }) => request === 'GET /api/boards/printers/classic');
    await ask(server, { command: ['moderate', 'hide', board.answer.body.entries[0].run] });
    expect(await exchangeBreaks(server, [board])).not.toEqual([]);
  });
});
