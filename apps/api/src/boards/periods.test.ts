import { DAY_MS } from '@out-of-order/protocol';
import { describe, expect, test } from 'vitest';
import { expectProblem, standFor, startApi } from '../testing/harness.ts';

const HOUR_MS = 60 * 60 * 1000;
const DAILY = { game: 'printers', variant: 'classic', daily: true };
const scores = ({ entries }) => entries.map(({ score }) => score);

async function withSeeds() {
  let seed = 0;
  const api = await startApi({ drawSeed: () => ++seed });
  return { api, ada: await api.newPlayer('Ada'), ben: await api.newPlayer('Ben') };
}

describe('the week', () => {
  test('starts afresh on Monday, and past weeks can be read by any of their days', async () => {
    const { api, ada } = await withSeeds();
    await api.score(ada, 200);
    api.pass(7 * DAY_MS);
    expect(await api.score(ada, 100)).toMatchObject({ personalBest: false });
    const boards = await Promise.all(['period=all', 'period=week', 'period=week&date=2030-01-13'].map(api.board));
    expect(boards.map(scores)).toEqual([[200], [100], [200]]);
  });

  test.each([
    [HOUR_MS, [100]],
    [HOUR_MS + 1, []],
  ])("a Sunday's run that arrives %i ms into Monday leaves that week with %j", async (ms, week) => {
    const { api, ada } = await withSeeds();
    api.pass(7 * DAY_MS - 1000);
    const ticket = await api.newTicket(ada);
    api.pass(1000 + ms);
    expect((await api.submit(ada, ticket, standFor(100))).body.rank).toBe(1);
    expect([scores(await api.board('period=week&date=2030-01-07')), scores(await api.board('period=week'))]).toEqual([
      week,
      [],
    ]);
  });
});

describe('the daily', () => {
  test('has one seed for everyone, even asked at once, until midnight in UTC', async () => {
    const { api, ada, ben } = await withSeeds();
    const [first, second] = await Promise.all([ada, ben].map((player) => api.newTicket(player, DAILY)));
    api.pass(DAY_MS - 1);
    const last = await api.newTicket(ada, DAILY);
    expect((await api.get('/api/daily')).body).toMatchObject({
      date: '2030-01-07',
      endsAt: '2030-01-08T00:00:00.000Z',
    });
    api.pass(1);
    expect([second.seed, last.seed]).toEqual([first.seed, first.seed]);
    expect((await api.newTicket(ada, DAILY)).seed).not.toBe(first.seed);
  });

  test('goes on the daily board only, which stays readable', async () => {
    const { api, ada, ben } = await withSeeds();
    await api.score(ada, 300);
    expect(await api.score(ben, 100, { daily: true })).toMatchObject({ rank: 1, personalBest: true });
    api.pass(DAY_MS);
    const boards = await Promise.all(
      ['period=all', 'period=week', 'period=daily', 'period=daily&date=2030-01-07&live=true'].map(api.board),
    );
    expect(boards.map(scores)).toEqual([[300], [300], [], [100]]);
  });

  test('more than an hour late, a run is kept in the history, unranked', async () => {
    const { api, ada } = await withSeeds();
    const ticket = await api.newTicket(ada, DAILY);
    api.pass(DAY_MS + HOUR_MS + 1);
    for (const status of [201, 200]) {
      expect(await api.submit(ada, ticket, standFor(100))).toMatchObject({
        status,
        body: { rank: null, personalBest: false },
      });
    }
    expect((await api.get(`/api/players/${ada.id}`)).body).toMatchObject({
      bests: [],
      recentRuns: [{ daily: true, day: '2030-01-07' }],
    });
  });

  test('a replay is served to its owner alone for as long as it could be sent in', async () => {
    const { api, ada, ben } = await withSeeds();
    const { id } = await api.score(ada, 59, { daily: true });
    const statuses = () =>
      Promise.all([ada, ben, undefined].map(async (as) => (await api.get(`/api/runs/${id}/replay`, { as })).status));
    api.pass(DAY_MS + HOUR_MS - (api.clock().getTime() % DAY_MS));
    expect(await statuses()).toEqual([200, 403, 403]);
    expectProblem(await api.get(`/api/runs/${id}/replay`), 403, 'replay-withheld', '2030-01-08T01:00');
    api.pass(1);
    expect(await statuses()).toEqual([200, 200, 200]);
  });

  test('a streak counts days in a row, and lasts until a whole day is missed', async () => {
    const { api, ada } = await withSeeds();
    const today = async () => (await api.get('/api/daily', { as: ada })).body;
    const streaks = [];
    for (const plays of [true, true, false, false, true]) {
      if (plays) await api.score(ada, 10, { daily: true });
      streaks.push((await today()).streak);
      if (streaks.length < 5) api.pass(DAY_MS);
    }
    expect(streaks).toEqual([1, 2, 2, 0, 1]);
    expect((await today()).challenges.filter(({ best }) => best)).toMatchObject([
      { game: 'printers', variant: 'classic', best: { score: 10 } },
    ]);
  });
});
