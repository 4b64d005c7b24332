import { expect, test } from 'vitest';
import { expectProblem, scratchLocation, startApi } from '../testing/harness.ts';
import { writeEarlierDatabase } from '../testing/other-program.ts';

const MONDAY = '2030-01-07T00:00:00.000+00:00';

const playerRow = (id, name) => ({ id, name, caseKey: id, lookKey: id, tokenHash: id, createdAt: MONDAY });

async function migratedFrom(lastMigration, rows) {
  const location = await scratchLocation();
  await writeEarlierDatabase(location, lastMigration, rows);
  return startApi({ location });
}

test('stored names get new fingerprints, batch after batch, and one that then clashes keeps working', async () => {
  const names = ['Ella', "O'Neil", 'ELLA', ...Array.from({ length: 1100 }, (_, index) => `Clerk ${index}`), 'ella'];
  const api = await migratedFrom('0002-index-tickets-by-player-and-id', {
    Player: names.map((name, index) => playerRow(String(index).padStart(4, '0'), name)),
  });

  const stored = await api.tables.player.findMany({ orderBy: { id: 'asc' } });
  expect(stored.map(({ name }) => name)).toEqual(names);
  for (const name of ['eLLa', "o'neil", 'CLERK 1099'])
    expectProblem(await api.call('POST', '/api/players', { body: { name } }), 409, 'name-taken');
  expect((await api.newPlayer('Elia')).name).toBe('Elia');
});
