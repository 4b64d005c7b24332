import { DAY_MS, ROUND_GRACE_MS, TOURNAMENT_LIMITS } from '@out-of-order/protocol';
import { describe, expect, test } from 'vitest';
import { setBanned, setHidden } from '../moderation/actions.ts';
import { expectProblem, standFor } from '../testing/harness.ts';
import { HOUR, MINUTE, startLeague, tally } from '../testing/leagues.ts';

describe('making one', () => {
  test('takes the newest rules unless told, and a repeated request makes it once', async () => {
    const { ada, round, propose, read } = await startLeague();
    const rounds = [
      round(),
      round({ rules: 1, tries: null }),
      round({ game: 'roguelike', variant: 'classic-8x8', tries: 1 }),
    ];
    const [first, again] = await Promise.all([1, 2].map(() => propose(rounds, ada, { requestId: 'friday' })));
    expect(first.status).toBe(201);
    expect(first.body.rounds.map(({ number, rules, tries }) => [number, rules, tries])).toEqual([
      [1, 2, 3],
      [2, 1, null],
      [3, 2, 1],
    ]);
    expect(again.body).toEqual(first.body);
    expect((await read()).tournaments).toHaveLength(1);
  });

  test('names the round and the field that is wrong', async () => {
    const { round, propose, read } = await startLeague();
    const faults = [
      [[], 'rounds: expected 1 to 7'],
      [Array(8).fill(round()), 'rounds: expected 1 to 7'],
      [[round(), round({ game: 'chess' })], 'rounds/1/game'],
      [[round({ variant: 'career-post-room-after-hours', game: 'roguelike' })], 'puzzle'],
      [[round({ tries: 0 })], 'rounds/0/tries: expected 1, 3, or null'],
      [[round({ opensAt: '2030-01-07T09:00:00' })], 'rounds/0/opensAt: expected a time with its zone'],
      [[round({}, { from: HOUR, to: HOUR })], 'must close after it opens'],
      [[round({}, { from: -2 * HOUR })], 'has passed'],
      [[round({}, { to: 32 * DAY_MS })], 'may last 31 days'],
      [[round({}, { from: 400 * DAY_MS })], 'within 366 days'],
    ];
    for (const [rounds, detail] of faults) expectProblem(await propose(rounds), 400, 'invalid-request', detail);
    expectProblem(await propose([round({ rules: 99 })]), 409, 'stale-client');
    expect((await read()).tournaments).toEqual([]);
  });

  test('is limited while others have not ended', async () => {
    const { api, round, propose } = await startLeague();
    const made = await Promise.all(Array.from({ length: 8 }, () => propose([round()])));
    expect(tally(made)).toEqual({ 201: TOURNAMENT_LIMITS.unfinishedPerLeague, 'limit-reached': 3 });
    api.pass(2 * HOUR);
    expect((await propose([round()])).status).toBe(201);
  });
});

describe('tries', () => {
  test('share one seed for each round, which does not exist before it opens', async () => {
    let drawn = 0;
    const { api, ada, ben, round, start, ask, readTournament } = await startLeague({ drawSeed: () => ++drawn });
    const tournament = await start(round({}, { from: HOUR }), round({}, { from: HOUR }));
    const [first, second] = tournament.rounds;
    api.pass(HOUR - 1);
    expectProblem(await ask(ada, first), 409, 'round-closed', 'opens at');
    expect(drawn).toBe(0);
    api.pass(1);
    const tickets = [await ask(ada, first), await ask(ben, first), await ask(ada, first, 2), await ask(ada, second)];
    expect(tickets.map(({ body }) => body.seed)).toEqual([1, 1, 1, 2]);
    const seen = await readTournament(tournament);
    expect(seen.triesTaken).toEqual({ [first.id]: 2, [second.id]: 1 });
    expect(JSON.stringify(seen)).not.toContain('seed');
  });

  test('cannot be stretched by asking at once, by asking again, or by leaving and coming back', async () => {
    const { api, ben, start, ask, join, remove } = await startLeague();
    const [round] = (await start()).rounds;
    const answers = await Promise.all(Array.from({ length: 40 }, (_, index) => ask(ben, round, 1 + (index % 5))));
    expect(tally(answers)).toEqual({ 201: 24, 'no-tries-left': 16 });
    expect(await api.tables.ticket.count()).toBe(3);
    await remove(ben, ben);
    await join(ben);
    const again = await ask(ben, round, 1);
    expect(again.body).toEqual(answers[0].body);
    expect((await api.submit(ben, again.body, standFor(30))).status).toBe(201);
    expectProblem(await api.submit(ben, (await ask(ben, round, 1)).body, standFor(60)), 409, 'ticket-used');
    expectProblem(await ask(ben, round, 2 ** 40), 409, 'no-tries-left');
    expect((await api.get(`/api/rounds/${round.id}`, { as: ben })).body.taken).toEqual([
      { try: 1, score: 30 },
      { try: 2, score: null },
      { try: 3, score: null },
    ]);
  });

  test('that are asked for wrongly are not spent', async () => {
    const { api, ben, post, round, start, ask } = await startLeague();
    const [open] = (await start(round({ tries: null }))).rounds;
    const body = { game: 'printers', variant: 'classic', round: open.id, try: 1 };
    for (const change of [
      { try: undefined },
      { round: undefined },
      { try: 0 },
      { daily: true },
      { seats: 2 },
      { variant: 'overtime' },
    ])
      expectProblem(await post(ben, '/tickets', { ...body, ...change }), 400, 'invalid-request');
    expect(await api.tables.ticket.count()).toBe(0);
    expect((await ask(ben, open, TOURNAMENT_LIMITS.tries)).body).toMatchObject({ rules: 2, round: open.id, try: 1000 });
    expectProblem(await ask(ben, open, TOURNAMENT_LIMITS.tries + 1), 409, 'no-tries-left', '1000');
  });
});

describe('the clock', () => {
  test.each([
    ['midnight in UTC, at the end of a week', '2030-01-13T23:00:00Z', '2030-01-14T01:00:00Z', 2],
    ['the night that Lisbon loses an hour', '2030-03-30T23:30:00+00:00', '2030-03-31T03:30:00+01:00', 3],
    ['the night that New York has 01:30 twice', '2030-11-03T01:30:00-04:00', '2030-11-03T01:30:00-05:00', 1],
  ])(
    'a round across %s lasts its real length, with one seed and one set of tries',
    async (_, opensAt, closesAt, hours) => {
      let drawn = 0;
      const { api, ada, ben, cat, round, start, ask, play, standings } = await startLeague({ drawSeed: () => ++drawn });
      const tournament = await start(round({ opensAt, closesAt, tries: 1 }));
      const [night] = tournament.rounds;
      const goTo = (ms) => api.pass(Date.parse(opensAt) + ms - api.clock().getTime());
      goTo(-1);
      expectProblem(await ask(ada, night), 409, 'round-closed');
      goTo(0);
      await play(ada, night, 60);
      goTo(hours * HOUR - 1);
      expectProblem(await ask(ada, night, 2), 409, 'no-tries-left');
      await play(ben, night, 90);
      expectProblem(await ask(cat, night), 409, 'round-closed');
      expect([drawn, await standings(tournament)]).toEqual([1, ['1 Ben 10', '2 Ada 8']]);
    },
  );

  test('a run under way has a grace, and nobody sees a replay until that has ended', async () => {
    const { api, ada, ben, cat, start, ask, read, readTournament } = await startLeague();
    const tournament = await start();
    const [round] = tournament.rounds;
    const { tvKey } = await read();
    const [bens, cats] = [(await ask(ben, round)).body, (await ask(cat, round)).body];
    api.pass(HOUR + ROUND_GRACE_MS - 1);
    expect((await ask(ben, round)).body.id).toBe(bens.id);
    expectProblem(await ask(ben, round, 2), 409, 'round-closed');
    const { id } = (await api.submit(ben, bens, standFor(60))).body;
    const watch = () =>
      Promise.all([
        ...[ada, ben].map((as) => api.get(`/api/runs/${id}/replay`, { as })),
        api.get(`/api/tv/${tvKey}/replays/${id}`),
      ]);
    expect(tally(await watch())).toEqual({ 'replay-withheld': 3 });
    expect((await api.get(`/api/runs/${id}`, { as: ada })).body).toMatchObject({ score: 60, round: round.id });
    expect((await readTournament(tournament)).winners).toEqual([]);

    api.pass(1);
    expectProblem(await api.submit(cat, cats, standFor(90)), 409, 'round-closed');
    expect((await api.submit(ben, bens, standFor(60))).status).toBe(200);
    expect(tally(await watch())).toEqual({ 200: 3 });
    expect((await readTournament(tournament)).winners).toEqual([{ id: ben.id, name: 'Ben' }]);
  });

  test('the owner closes a round early, and the next opens in its place', async () => {
    const { api, ada, ben, post, round, start, ask, readTournament } = await startLeague();
    const tournament = await start(round(), round({}, { from: HOUR }));
    const [first, second] = tournament.rounds;
    const underWay = (await ask(ben, first)).body;
    expectProblem(await post(ada, `/rounds/${second.id}/close`), 409, 'round-closed', 'not opened');
    api.pass(MINUTE);
    await post(ada, `/rounds/${first.id}/close`);
    expect([(await ask(ada, first)).status, (await ask(ada, second)).status]).toEqual([409, 201]);
    api.pass(ROUND_GRACE_MS);
    expect((await post(ada, `/rounds/${first.id}/close`)).status).toBe(204);
    expectProblem(await api.submit(ben, underWay, standFor(60)), 409, 'round-closed');
    await post(ada, `/rounds/${second.id}/close`);
    expect(Date.parse((await readTournament(tournament)).endsAt)).toBe(api.clock().getTime() + ROUND_GRACE_MS);
  });
});

describe('results', () => {
  async function withResults() {
    const office = await startLeague();
    const { ada, ben, cat, round, start, play } = office;
    const tournament = await start(round(), round());
    const [first, second] = tournament.rounds;
    await play(ada, first, 30);
    await play(ben, first, 90);
    await play(cat, first, 20);
    const best = await play(ben, second, 60);
    await play(ada, second, 50);
    await play(ben, second, 10, 2);
    const trophies = async (as) =>
      (await office.read(as)).members.map(({ name, trophies: count }) => `${name} ${count}`);
    return { ...office, tournament, best, trophies };
  }

  test("count each player's best try, and the winner has a trophy once it has ended", async () => {
    const { api, cat, tournament, play, standings, trophies, read } = await withResults();
    expect(await standings(tournament)).toEqual(['1 Ben 20', '2 Ada 16', '3 Cat 6']);
    expect(await play(cat, tournament.rounds[0], 30, 2)).toMatchObject({ rank: 2, personalBest: true });
    expect(await standings(tournament)).toEqual(['1 Ben 20', '2 Ada 16', '3 Cat 8']);
    expect(await trophies()).toEqual(['Ada 0', 'Ben 0', 'Cat 0']);
    api.pass(2 * HOUR);
    expect(await trophies()).toEqual(['Ada 0', 'Ben 1', 'Cat 0']);
    expect((await read()).tournaments).toMatchObject([{ name: 'Friday Cup', winners: [{ name: 'Ben' }] }]);
  });

  test('leave out whoever goes before the end, and keep whoever goes after it', async () => {
    const { api, ada, ben, tournament, join, remove, ask, standings, read } = await withResults();
    const inHand = (await ask(ben, tournament.rounds[0], 2)).body;
    await remove(ada, ben);
    expect((await api.submit(ben, inHand, standFor(100))).body.rank).toBeNull();
    expect(await standings(tournament)).toEqual(['1 Ada 20', '2 Cat 8']);
    await join(ben);
    api.pass(2 * HOUR);
    await remove(ben, ben);
    expect(await standings(tournament)).toEqual(['1 Ben 20', '2 Ada 16', '3 Cat 6']);
    expect((await read()).tournaments[0].winners).toMatchObject([{ name: 'Ben' }]);
  });

  test('follow a moderator and a deletion, trophy and all', async () => {
    const { api, ben, tournament, best, standings, trophies } = await withResults();
    api.pass(2 * HOUR);
    expect(await trophies()).toEqual(['Ada 0', 'Ben 1', 'Cat 0']);
    await setHidden(api.database, best.id, true);
    expect([await standings(tournament), await trophies()]).toEqual([
      ['1 Ben 18', '1 Ada 18', '3 Cat 6'],
      ['Ada 1', 'Ben 1', 'Cat 0'],
    ]);
    await setHidden(api.database, best.id, false);
    await setBanned(api.database, ben.id, true);
    expect([await standings(tournament), await trophies()]).toEqual([
      ['1 Ada 20', '2 Cat 8'],
      ['Ada 1', 'Cat 0'],
    ]);
    await setBanned(api.database, ben.id, false);
    expect(await trophies()).toEqual(['Ada 0', 'Ben 1', 'Cat 0']);
    await api.call('DELETE', '/api/players/me', { as: ben });
    expect(await trophies()).toEqual(['Ada 1', 'Cat 0']);
  });

  test('take in a run that arrived in time and was stored after the trophy was given', async () => {
    const { api, ada, tournament, ask, trophies } = await withResults();
    const ticket = (await ask(ada, tournament.rounds[0], 2)).body;
    api.pass(2 * HOUR);
    await trophies();
    api.pass(-HOUR);
    await api.submit(ada, ticket, standFor(200));
    api.pass(HOUR);
    expect(await trophies()).toEqual(['Ada 1', 'Ben 1', 'Cat 0']);
  });

  test('go with a tournament that the owner deletes', async () => {
    const { api, ada, tournament, trophies } = await withResults();
    api.pass(2 * HOUR);
    await trophies();
    await api.call('DELETE', `/api/tournaments/${tournament.id}`, { as: ada });
    expect([await trophies(), await api.tables.run.count()]).toEqual([['Ada 0', 'Ben 0', 'Cat 0'], 0]);
  });

  test("are on the TV until the next tournament is the news, and its key opens no other league's replay", async () => {
    const { api, zed, league, best, post, round, start, read } = await withResults();
    const { tvKey } = await read();
    const tv = async () => (await api.get(`/api/tv/${tvKey}`)).body;
    const next = await start(round({}, { from: 7 * DAY_MS }));
    expect(await tv()).toMatchObject({ code: league.code, tournament: { standings: [{ points: 20 }, {}, {}] } });
    expect(JSON.stringify(await tv())).not.toContain(league.id);
    api.pass(2 * HOUR);
    expect((await tv()).tournament.winners).toMatchObject([{ name: 'Ben' }]);
    api.pass(DAY_MS);
    expect((await tv()).tournament.id).toBe(next.id);

    const { id } = (await post(zed, '/leagues', { name: 'Basement' })).body;
    const other = (await api.get(`/api/leagues/${id}`, { as: zed })).body;
    expectProblem(await api.get(`/api/tv/${other.tvKey}/replays/${best.id}`), 404, 'not-found');
  });
});
