import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardsOf, identityOf } from '../boards/board.ts';
import { startApi } from '../testing/harness.ts';
import { addVeteran } from '../testing/veteran.ts';
import { setBanned, setHidden } from './actions.ts';

/** Compares the stored entries and counts with those that the shown runs call for. */
async function expectTrueBoards({ tables }) {
  const runs = await tables.run.findMany({
    where: { hidden: false, player: { banned: false } },
    include: { ticket: true },
    orderBy: [{ score: 'asc' }, { serial: 'desc' }],
  });
  const best = runs.flatMap((run) =>
    boardsOf(run.ticket, run).map((board) => [`${identityOf(board)} ${run.playerId}`, run.serial]),
  );
  const entries = await tables.boardEntry.findMany({ include: { board: true } });
  expect(new Map(entries.map((entry) => [`${identityOf(entry.board)} ${entry.entrantId}`, entry.runSerial]))).toEqual(
    new Map(best),
  );
  const counts = await tables.scoreCount.findMany({ where: { shift: 0 } });
  expect(counts.reduce((sum, count) => sum + count.entries, 0)).toBe(entries.length);
  return entries;
}

test('after any moderation of a player with many runs, even at once, the boards are what the runs call for', async () => {
  const api = await startApi();
  const { id } = await addVeteran(api, 180);
  const entries = await expectTrueBoards(api);
  expect(entries.length).toBeGreaterThan(300);

  const leaders = await api.tables.run.findMany({ orderBy: [{ score: 'desc' }, { serial: 'asc' }], take: 5 });
  const hiding = fc.tuple(fc.constantFrom(...leaders.map((run) => run.id)), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(hiding, { minLength: 1, maxLength: 3 }), fc.boolean(), async (hidings, isBanned) => {
      await Promise.all([
        setBanned(api.database, id, isBanned),
        ...hidings.map(([run, isHidden]) => setHidden(api.database, run, isHidden)),
      ]);
      await expectTrueBoards(api);
    }),
    { numRuns: 8 },
  );
});

test('an export holds every run of a player with many, and deleting them leaves only the others', async () => {
  const api = await startApi();
  const veteran = await addVeteran(api, 90);
  await api.score(await api.newPlayer('Ben'), 10);
  expect((await api.get('/api/players/me/export', { as: veteran })).body.runs).toHaveLength(270);
  expect((await api.call('DELETE', '/api/players/me', { as: veteran })).status).toBe(204);
  expect(await expectTrueBoards(api)).toHaveLength(4);
  expect([await api.tables.ticket.count(), await api.tables.player.count()]).toEqual([1, 1]);
});
