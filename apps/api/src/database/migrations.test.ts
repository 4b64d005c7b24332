import { expect, onTestFinished, test } from 'vitest';
import { SHIFTS } from '../boards/score-counts.ts';
import { hashToken } from '../players/tokens.ts';
import { expectProblem, scratchLocation, standFor, startApi } from '../testing/harness.ts';
import { writeEarlierDatabase } from '../testing/other-program.ts';
import { openDatabase } from './open.ts';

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
  const found = async (name) => (await api.get(`/api/players?name=${name}`)).body.players.map((each) => each.name);
  expect([await found('onei'), await found('clerk1099')]).toEqual([["O'Neil"], ['Clerk 1099']]);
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

  const stored = await tables.board.findMany({
    where: { roundId: '', bots: false },
    omit: { id: true, roundId: true, bots: true },
    include: { entries: true, counts: true },
  });
  expect(new Set(stored.map(({ entries, counts, ...columns }) => Object.values(columns)))).toEqual(
    new Set(Object.values(boards)),
  );
  for (const { entries, counts } of stored) {
    expect(entries).toMatchObject([{ entrantId: 'ada', score: 5000, runSerial: 101 }]);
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

test("an open ticket, the day's seeds and a report all outlast the move to boards as rows", async () => {
  const ada = { token: 'token-of-ada' };
  const rows = entrant('ada', 101, 30, ['printers/classic/1/all']);
  const challenge = { game: 'printers', variant: 'classic' };
  const api = await migratedFrom(FROM_0005, {
    ...rows,
    Player: [{ ...rows.Player[0], tokenHash: hashToken(ada.token) }],
    Ticket: [...rows.Ticket, { ...rows.Ticket[0], id: 'open', expiresAt: '2030-02-06T00:00:00.000+00:00' }],
    Daily: [1, 2].map((version) => ({ day: '2030-01-07', ...challenge, version, seed: 70 + version })),
    Report: [{ id: 'report', reporterId: 'ada', playerId: 'ada', runId: 'ada', reason: 'Too good', createdAt: MONDAY }],
  });

  expect((await api.submit(ada, { id: 'open' }, standFor(50))).body).toMatchObject({ rank: 1, personalBest: true });
  expect(await api.board()).toMatchObject({ total: 1, entries: [{ score: 50 }] });
  expect((await api.get('/api/players/ada/runs')).body.runs).toMatchObject([{ score: 50 }, { id: 'ada', score: 30 }]);
  expect((await api.newTicket(ada, { ...challenge, daily: true })).seed).toBe(71);
  expect(await api.tables.daily.count()).toBe(2);
  expect(await api.tables.report.findMany()).toMatchObject([{ runId: 'ada', reason: 'Too good' }]);
});

test('when the last pending migration fails, the ones before it are undone too', async () => {
  const location = await scratchLocation();
  const rows = { ...entrant('ada', 101, 30, ['not a board']), Player: [playerRow('ada', 'Ada')] };
  await writeEarlierDatabase(location, '0001-init', rows);
  await expect(openDatabase(location)).rejects.toThrow(/not.null constraint/i);

  const { tables, close } = await openDatabase(location, 'leave');
  onTestFinished(close);
  expect(await tables.$queryRaw`SELECT name FROM _migrations`).toEqual([{ name: '0001-init' }]);
  expect(await tables.$queryRaw`SELECT "caseKey", board FROM "Player", "BoardEntry"`).toEqual([
    { caseKey: 'ada', board: 'not a board' },
  ]);
});
