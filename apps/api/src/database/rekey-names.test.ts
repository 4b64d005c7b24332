import { expect, test } from 'vitest';
import { expectProblem, startApi } from '../testing/harness.ts';

test('stored names get new keys, batch after batch, and one that now clashes keeps working', async () => {
  const old = await startApi();
  const names = ['Ella', "O'Neil", 'ELLA', ...Array.from({ length: 1100 }, (_, index) => `Clerk ${index}`), 'ella'];
  const data = names.map((name, index) => {
    const id = String(index).padStart(4, '0');
    return { id, name, caseKey: id, lookKey: id, tokenHash: id, createdAt: old.clock() };
  });
  await old.tables.player.createMany({ data });
  await old.tables.$executeRaw`DELETE FROM _migrations WHERE name = '0003-rekey-names'`;

  const api = await startApi({ location: old.location });
  const stored = await api.tables.player.findMany({ orderBy: { id: 'asc' } });
  expect(stored.map(({ name }) => name)).toEqual(names);
  for (const name of ['eLLa', "o'neil", 'CLERK 1099'])
    expectProblem(await api.call('POST', '/api/players', { body: { name } }), 409, 'name-taken');
  expect((await api.newPlayer('Elia')).name).toBe('Elia');
});
