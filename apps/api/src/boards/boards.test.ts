import { describe, expect, test } from 'vitest';
import { expectProblem, startApi } from '../testing/harness.ts';

const listed = (page) => page.entries.map(({ rank, player }) => `${rank} ${player.name}`);

async function withScores(scores) {
  const api = await startApi();
  const players = {};
  const ranks = [];
  for (const [name, score] of Object.entries(scores)) {
    players[name] = await api.newPlayer(name);
    ranks.push((await api.score(players[name], score)).rank);
  }
  return { api, players, ranks };
}

describe('equal scores share a rank, so 100, 90, 90, 80 rank 1, 2, 2, 4', () => {
  const scores = { Ada: 100, Zoe: 90, Ben: 90, Dot: 80 };

  test('after submitting', async () => {
    expect((await withScores(scores)).ranks).toEqual([1, 2, 2, 4]);
  });

  test('in pages of two, with the earlier run first', async () => {
    const { api } = await withScores(scores);
    const first = await api.board('limit=2');
    const second = await api.board(`limit=2&cursor=${first.next}`);
    expect([listed(first), listed(second)]).toEqual([
      ['1 Ada', '2 Zoe'],
      ['2 Ben', '4 Dot'],
    ]);
    expect([first.total, second.total, second.next]).toEqual([4, 4, null]);
  });

  test.each([
    ['Ada', 3, ['1 Ada', '2 Zoe', '2 Ben']],
    ['Zoe', 3, ['1 Ada', '2 Zoe', '2 Ben']],
    ['Ben', 3, ['2 Zoe', '2 Ben', '4 Dot']],
    ['Dot', 3, ['2 Zoe', '2 Ben', '4 Dot']],
    ['Ben', 2, ['2 Ben', '4 Dot']],
    ['Ben', 1, ['2 Ben']],
  ])('around %s, %i at a time', async (name, limit, rows) => {
    const { api, players } = await withScores(scores);
    expect(listed(await api.board(`limit=${limit}&around=${players[name].id}`))).toEqual(rows);
  });
});

test('pages of any size list everyone once, among many ties', async () => {
  const scores = Object.fromEntries(
    Array.from({ length: 17 }, (_, index) => [`Player ${index + 20}`, 10 + ((index * 7) % 4)]),
  );
  const { api } = await withScores(scores);
  const expected = Object.entries(scores)
    .sort((a, b) => b[1] - a[1])
    .map(([name, score]) => `${1 + Object.values(scores).filter((other) => other > score).length} ${name}`);
  for (const limit of [1, 3, 5, 17]) {
    let page = await api.board(`limit=${limit}`);
    const rows = listed(page);
    while (page.next) {
      page = await api.board(`limit=${limit}&cursor=${page.next}`);
      rows.push(...listed(page));
    }
    expect(rows).toEqual(expected);
  }
});

test('a run that arrives between two pages repeats nobody', async () => {
  const { api } = await withScores({ Ada: 100, Ben: 90, Cat: 80 });
  const { next } = await api.board('limit=2');
  await api.score(await api.newPlayer('Eve'), 200);
  expect(listed(await api.board(`limit=2&cursor=${next}`))).toEqual(['4 Cat']);
});

test('a player has one entry: their best, and of equals the earlier', async () => {
  const { api, players } = await withScores({ Ada: 100, Ben: 150 });
  const best = await api.score(players.Ada, 200);
  expect(best).toMatchObject({ rank: 1, personalBest: true });
  expect(await api.score(players.Ada, 200)).toMatchObject({ rank: 1, personalBest: false });
  expect(await api.score(players.Ada, 50)).toMatchObject({ score: 50, rank: 1, personalBest: false });
  expect(await api.board()).toMatchObject({ total: 2, entries: [{ run: best.id, score: 200 }, { score: 150 }] });
});

test("live=true ranks each player's best live run", async () => {
  const { api, players } = await withScores({ Ada: 100, Ben: 150 });
  await api.score(players.Ada, 500, { lateByMs: 60_000 });
  const marks = ({ entries }) => entries.map(({ player, score, live }) => [player.name, score, live]);
  expect(marks(await api.board('live=false'))).toEqual([
    ['Ada', 500, false],
    ['Ben', 150, true],
  ]);
  expect(marks(await api.board('live=true'))).toEqual([
    ['Ben', 150, true],
    ['Ada', 100, true],
  ]);
});

test('an empty board, and the top for a player who is not on it', async () => {
  const { api } = await withScores({});
  expect(await api.board('period=all&rules=1')).toEqual({ entries: [], total: 0, next: null });
  await api.score(await api.newPlayer('Ada'), 10);
  expect(listed(await api.board('around=nobody'))).toEqual(['1 Ada']);
});

test.each([
  ['printers/classic?limit=101', 400, 'invalid-request', 'limit: expected a whole number from 1 to 100'],
  ['printers/classic?limit=0', 400, 'invalid-request', 'limit:'],
  ['printers/classic?limit=1.5', 400, 'invalid-request', 'limit: expected a whole number'],
  ['printers/classic?limit=ten', 400, 'invalid-request', 'limit: expected a whole number'],
  ['printers/classic?live=yes', 400, 'invalid-request', 'live:'],
  ['printers/classic?period=year', 400, 'invalid-request', 'period:'],
  ['printers/classic?cursor=rubbish', 400, 'invalid-request', 'cursor:'],
  ['printers/classic?cursor=MS4x&around=a', 400, 'invalid-request', 'cannot be combined'],
  ['printers/classic?rules=99', 404, 'not-found', 'no rules version 99'],
  ['printers/blitz', 404, 'not-found', 'no variant "blitz"'],
  ['chess/classic', 404, 'not-found', 'no game "chess"'],
])('%s is refused', async (path, status, code, detail) => {
  expectProblem(await (await startApi()).get(`/api/boards/${path}`), status, code, detail);
});

test('one size has one board, however it was spelt, and another size has its own', async () => {
  const api = await startApi();
  for (const variant of ['classic-6x24', 'Classic-06X24', 'classic-24x6']) {
    const player = await api.newPlayer();
    const ticket = await api.newTicket(player, { game: 'roguelike', variant });
    await api.submit(player, ticket, { inputs: [[255, 1]], score: 100 });
  }
  const totalOf = async (variant) => (await api.get(`/api/boards/roguelike/${variant}`)).body.total;
  expect([await totalOf('classic-6x24'), await totalOf('CLASSIC-6x024'), await totalOf('classic-24x6')]).toEqual([
    2, 2, 1,
  ]);
  expectProblem(await api.get('/api/boards/roguelike/classic-25x8'), 404, 'not-found', 'each from 6 to 24');
});

test('from around a player, `previous` leads up the board a page at a time, through ties, to the top', async () => {
  const api = await startApi();
  const players = [];
  for (const steps of [90, 80, 80, 80, 80, 80, 70, 60, 50, 40]) {
    players.push(await api.newPlayer());
    await api.score(players.at(-1), steps);
  }
  const whole = (await api.board()).entries;
  const pages = [await api.board(`limit=3&around=${players[8].id}`)];
  while (pages[0].previous) pages.unshift(await api.board(`limit=3&before=${pages[0].previous}`));
  expect(pages.map(({ entries }) => entries)).toEqual([0, 1, 4, 7].map((from) => whole.slice(from, from + 3)));
  expect((await api.board(`limit=3&cursor=${pages[2].next}`)).entries).toEqual(pages[3].entries);
  expect(await api.board('before=nonsense')).toMatchObject({ status: 400, detail: expect.stringMatching(/^before: /) });
});

test("a ticket tells the player's best on the board that it is for", async () => {
  const api = await startApi();
  const ada = await api.newPlayer();
  const bestFor = async (daily) => (await api.newTicket(ada, { game: 'printers', variant: 'classic', daily })).best;
  await api.score(ada, 50);
  expect([await bestFor(false), await bestFor(true)]).toEqual([50, null]);
  await api.score(ada, 20, { daily: true });
  expect([await bestFor(false), await bestFor(true)]).toEqual([50, 20]);
});
