import { expect, test } from 'vitest';
import { SHIFTS } from '../boards/score-counts.ts';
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

/** A player whose one run is on these boards, as migration 0005 stored them. */
function entrant(id, serial, score, boards) {
  const ticket = { id, playerId: id, game: 'printers', variant: 'classic', rules: 1, seed: 1, daily: false };
  const run = { serial, id, ticketId: id, playerId: id, score, steps: score, hash: '', personalBest: true };
  return {
    Player: [{ id, name: id, caseFingerprint: id, lookFingerprint: id, tokenHash: id, createdAt: MONDAY }],
    Ticket: [{ ...ticket, issuedAt: MONDAY, expiresAt: MONDAY }],
    Run: [{ ...run, playedAt: MONDAY }],
    BoardEntry: boards.map((board) => ({ board, playerId: id, score, runSerial: serial })),
    ScoreCount: boards.flatMap((board) =>
      SHIFTS.map((shift) => ({ board, shift, bucket: score >> shift, entries: 1 })),
    ),
  };
}

const FROM_0005 = '0005-name-fingerprints';

test('every form of board name becomes a row, and keeps its entries and counts', async () => {
  const boards = {
    'printers/classic/1/all': ['printers', 'classic', 1, 1, 'all', '', false],
    'printers/classic/1/all/live': ['printers', 'classic', 1, 1, 'all', '', true],
    'printers/classic/12/all': ['printers', 'classic', 12, 1, 'all', '', false],
    'printers/overtime/2/daily/2030-01-08': ['printers', 'overtime', 2, 1, 'daily', '2030-01-08', false],
    'printers/overtime/2/daily/2030-01-08/live': ['printers', 'overtime', 2, 1, 'daily', '2030-01-08', true],
    'roguelike/classic-6x24/1/week/2030-01-07': ['roguelike', 'classic-6x24', 1, 1, 'week', '2030-01-07', false],
  };
  const rows = entrant('ada', 101, 5000, Object.keys(boards));
  rows.ScoreCount.push({ board: 'printers/classic/1/week/2029-12-31', shift: 0, bucket: 7, entries: 0 });
  const { tables } = await migratedFrom(FROM_0005, rows);

  const stored = await tables.board.findMany({ omit: { id: true }, include: { entries: true, counts: true } });
  expect(new Set(stored.map(({ entries, counts, ...columns }) => Object.values(columns)))).toEqual(
    new Set(Object.values(boards)),
  );
  for (const { entries, counts } of stored) {
    expect(entries).toMatchObject([{ playerId: 'ada', score: 5000, runSerial: 101 }]);
    expect(counts).toHaveLength(SHIFTS.length);
  }
  expect(await tables.scoreCount.count()).toBe(stored.length * SHIFTS.length);
});

test('a migrated board keeps its ranks and cursors, and takes new runs beside boards that are new', async () => {
  const [ada, ben] = [
    entrant('ada', 101, 9000, ['printers/classic/1/all']),
    entrant('ben', 102, 30, ['printers/classic/1/all']),
  ];
  const api = await migratedFrom(
    FROM_0005,
    Object.fromEntries(Object.keys(ada).map((table) => [table, [...ada[table], ...ben[table]]])),
  );
  const rows = async (query) => (await api.board(query)).entries.map(({ rank, player }) => `${rank} ${player.name}`);

  const cursorAfterAda = Buffer.from('9000.101').toString('base64url');
  expect(await api.board('limit=1')).toMatchObject({ total: 2, next: cursorAfterAda });
  expect((await api.score(await api.newPlayer('Cy'), 60)).rank).toBe(2);
  expect(await rows(`cursor=${cursorAfterAda}`)).toEqual(['2 Cy', '3 ben']);
  expect(await rows('period=week')).toEqual(['1 Cy']);
});
