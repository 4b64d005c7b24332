import { playWithBot } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { DAY_MS, LEAGUE_LIMITS } from '@out-of-order/protocol';
import { describe, expect, test } from 'vitest';
import { cleanUp } from '../maintenance/clean-up.ts';
import { setBanned } from '../moderation/actions.ts';
import { expectProblem, standFor, startApi } from '../testing/harness.ts';
import { HOUR, startLeague, tally } from '../testing/leagues.ts';

const namesOf = ({ members }) => members.map(({ name }) => name);

describe('joining', () => {
  test('takes the code as people type or paste it, and again changes nothing', async () => {
    const { api, zed, league, join, read } = await startLeague();
    expect(league.code).toMatch(/^[B-Z]{4}-[B-Z]{4}$/);
    expect((await api.get(`/api/invitations/${league.code}`)).body).toEqual({ name: 'Third Floor', memberCount: 3 });
    for (const typed of [
      league.code.toLowerCase(),
      ` ${league.code.replace('-', ' ')}\r\n`,
      league.code.replace('-', '–'),
      `https://games.example.com/join/${league.code}/?from=chat`,
    ])
      expect((await join(zed, typed)).body).toEqual({ id: league.id, name: 'Third Floor' });
    expect(namesOf(await read())).toEqual(['Ada', 'Ben', 'Cat', 'Zed']);
    expect((await api.get(`/api/invitations/${league.code}`, { as: zed })).body.id).toBe(league.id);
    expectProblem(await join(zed, 'JMP-7394'), 404, 'not-found', 'eight letters');
    expectProblem(await join(zed, 'x'.repeat(201)), 400, 'invalid-request', 'code');
  });

  test('wrong codes are limited, on both routes together, and then a right one joins nothing', async () => {
    const { api, zed, league, join, read } = await startLeague({ rateLimit: true });
    const guesses = Array.from({ length: 80 }, (_, index) =>
      index % 2 ? join(zed, 'AAAA-AAAA') : api.get('/api/invitations/AAAA-AAAA'),
    );
    const most = LEAGUE_LIMITS.wrongCodesPerMinute;
    expect(tally(await Promise.all(guesses))).toEqual({ 'not-found': most, 'rate-limited': 80 - most });
    expectProblem(await join(zed), 429, 'rate-limited', 'wrong codes');
    expect(namesOf(await read())).not.toContain('Zed');
    const fromElsewhere = await api.app.inject({ url: `/api/invitations/${league.code}`, remoteAddress: '192.0.2.9' });
    expect(fromElsewhere.statusCode).toBe(200);
  });

  test('the last places of a league, and of a player, go to no more than there is room for', async () => {
    const { api, zed, league, join, post } = await startLeague();
    const ids = Array.from({ length: LEAGUE_LIMITS.members - 5 }, (_, index) => `filler-${index}`);
    await api.database.write(async ({ player, membership }) => {
      const createdAt = api.clock();
      await player.createMany({
        data: ids.map((id) => ({ id, name: id, caseFingerprint: id, lookFingerprint: id, tokenHash: id, createdAt })),
      });
      await membership.createMany({
        data: ids.map((playerId) => ({ leagueId: league.id, playerId, joinedAt: createdAt })),
      });
    });
    const latecomers = await Promise.all(Array.from({ length: 6 }, () => api.newPlayer()));
    expect(tally(await Promise.all(latecomers.map((player) => join(player))))).toEqual({ 200: 2, 'league-full': 4 });
    const made = await Promise.all(Array.from({ length: 25 }, () => post(zed, '/leagues', { name: 'Same Name' })));
    expect(tally(made)).toEqual({ 201: LEAGUE_LIMITS.perPlayer, 'limit-reached': 5 });
    expectProblem(await join(zed), 409, 'limit-reached', '20 leagues');
  });
});

test("a league is named by the players' rules, and a repeated request makes it once", async () => {
  const { api, ada, ben, post } = await startLeague();
  for (const name of ['x', 'x'.repeat(21), 'a\nb', 'fuck'])
    expectProblem(await post(ada, '/leagues', { name }), 400, 'invalid-request', 'name: ');
  const body = { name: '  Sales   Floor ', requestId: 'one' };
  const [first, again, anothers] = await Promise.all([ada, ada, ben].map((as) => post(as, '/leagues', body)));
  expect(Object.keys(first.body)).toEqual(['id', 'name', 'code']);
  expect(again.body).toEqual(first.body);
  expect(anothers.body.id).not.toBe(first.body.id);
  const { leagues } = (await api.get('/api/leagues', { as: ada })).body;
  expect(leagues.map(({ name, memberCount }) => `${name} ${memberCount}`)).toEqual(['Third Floor 3', 'Sales Floor 1']);
});

describe('the owner', () => {
  test('renames it, replaces its code and TV link, removes a member, and hands it over', async () => {
    const { api, ada, ben, cat, zed, path, join, read, remove } = await startLeague();
    const before = await read();
    await api.call('PATCH', path, { as: ada, body: { name: 'Top Floor', tvShowsCode: false } });
    expect((await api.get(`/api/tv/${before.tvKey.toUpperCase()}`)).body).toMatchObject({
      name: 'Top Floor',
      code: null,
    });
    const { code } = (await api.call('POST', `${path}/code`, { as: ada })).body;
    const { tvKey } = (await api.call('POST', `${path}/tv-key`, { as: ada })).body;
    expectProblem(await join(zed), 404, 'not-found', 'replaced');
    expectProblem(await api.get(`/api/tv/${before.tvKey}`), 404, 'not-found', 'replaced');
    expect([(await join(zed, code)).status, (await api.get(`/api/tv/${tvKey}`)).status]).toEqual([200, 200]);

    await remove(ada, ben);
    const handOver = (owner) => api.call('PATCH', path, { as: ada, body: { owner: owner.id } });
    expectProblem(await handOver(ben), 400, 'invalid-request', 'not in the league');
    expect((await read()).owner).toBe(ada.id);
    expect((await handOver(zed)).body).toMatchObject({
      owner: zed.id,
      members: [{ id: ada.id }, { id: cat.id }, { id: zed.id }],
    });
    expectProblem(await handOver(ada), 403, 'not-owner');
  });

  test('is followed by the oldest member, on leaving, deletion or a ban, and the league goes with the last', async () => {
    const { api, ada, ben, cat, zed, join, read, remove, start, play } = await startLeague();
    await play(cat, (await start()).rounds[0], 60);
    await remove(ada, ada);
    await join(ada);
    await join(zed);
    expect((await read(zed)).owner).toBe(ben.id);
    await api.call('DELETE', '/api/players/me', { as: ben });
    expect((await read(zed)).owner).toBe(cat.id);
    await setBanned(api.database, cat.id, true);
    expect(await read(zed)).toMatchObject({ owner: ada.id, members: [{ id: ada.id }, { id: zed.id }] });
    expect((await read(cat)).code).toBe('banned');

    await Promise.all([remove(ada, ada), remove(zed, zed)]);
    await api.call('DELETE', '/api/players/me', { as: cat });
    expect([await api.tables.league.count(), await api.tables.round.count()]).toEqual([0, 0]);
  });

  test('deletes it with its tournaments and their runs, and nothing else', async () => {
    const { api, ada, ben, path, join, start, play } = await startLeague();
    await api.score(ben, 30);
    const before = await Promise.all(
      ['ticket', 'run', 'board', 'boardEntry', 'scoreCount'].map((name) => api.tables[name].findMany()),
    );
    const [round] = (await start()).rounds;
    await play(ben, round, 60);
    const { id, game, variant, rules } = round;
    const unused = {
      playerId: ada.id,
      roundId: id,
      game,
      variant,
      rules,
      seed: 1,
      daily: false,
      issuedAt: api.clock(),
      expiresAt: api.clock(),
    };
    await api.database.write(({ ticket }) =>
      ticket.createMany({
        data: Array.from({ length: 450 }, (_, index) => ({ ...unused, id: `t${index}`, try: index })),
      }),
    );
    expect((await api.call('DELETE', path, { as: ada })).status).toBe(204);
    expect(
      await Promise.all(
        ['ticket', 'run', 'board', 'boardEntry', 'scoreCount'].map((name) => api.tables[name].findMany()),
      ),
    ).toEqual(before);
    for (const table of ['league', 'membership', 'tournament', 'round', 'contestant'])
      expect(await api.tables[table].count()).toBe(0);
    expectProblem(await join(ben), 404, 'not-found');
  });
});

describe('every route', () => {
  /** Each request about a league, with `ids` in it, and whether it is for the owner alone. */
  const requestsAbout = ({ league, tournament, round, run, member }, rounds) => [
    ['GET', `/api/leagues/${league}`],
    ['GET', `/api/boards/printers/classic?league=${league}`],
    ['GET', `/api/boards/printers/no-such-variant?league=${league}`],
    ['GET', `/api/tournaments/${tournament}`],
    ['GET', `/api/rounds/${round}`],
    ['GET', `/api/runs/${run}`],
    ['GET', `/api/runs/${run}/replay`],
    ['GET', `/runs/${run}`],
    ['GET', `/leagues/${league}`],
    ['POST', '/api/tickets', { game: 'printers', variant: 'classic', round, try: 1 }],
    ['POST', '/api/tickets', { game: 'printers', variant: 'overtime', round, try: 9 }],
    ['POST', '/api/reports', { league }],
    ['POST', '/api/reports', { run }],
    ['PATCH', `/api/leagues/${league}`, { name: 'x' }, true],
    ['POST', `/api/leagues/${league}/code`, undefined, true],
    ['POST', `/api/leagues/${league}/tv-key`, undefined, true],
    ['POST', `/api/leagues/${league}/tournaments`, { name: 'x', rounds }, true],
    ['POST', `/api/rounds/${round}/close`, undefined, true],
    ['DELETE', `/api/leagues/${league}/members/${member}`, undefined, true],
    ['DELETE', `/api/tournaments/${tournament}`, undefined, true],
    ['DELETE', `/api/leagues/${league}`, undefined, true],
  ];

  async function withRun() {
    const office = await startLeague();
    const tournament = await office.start();
    const [round] = tournament.rounds;
    const run = await office.play(office.ben, round, 60);
    const ids = {
      league: office.league.id,
      tournament: tournament.id,
      round: round.id,
      run: run.id,
      member: office.ben.id,
    };
    return { ...office, ids };
  }

  test('answers a stranger, a former member and a TV key just as if the league did not exist', async () => {
    const { api, ada, cat, zed, ids, round, read, remove } = await withRun();
    await remove(ada, cat);
    const unknown = { league: 'no-1', tournament: 'no-2', round: 'no-3', run: 'no-4', member: ids.member };
    const answersTo = async (as, asked) => {
      const answers = [];
      for (const [method, url, body] of requestsAbout(asked, [round()])) {
        const { status, headers, body: answer } = await api.call(method, url, { as, body });
        answers.push([method, status, Object.keys(headers), JSON.stringify(answer).replace(asked.run, 'RUN')]);
      }
      return answers;
    };
    for (const passed of [0, 2 * HOUR]) {
      api.pass(passed);
      for (const as of [zed, cat, undefined, { token: (await read()).tvKey }])
        expect(await answersTo(as, ids)).toEqual(await answersTo(as, unknown));
    }
    expect((await answersTo(zed, ids)).map(([, status]) => status).filter((status) => status !== 404)).toEqual([
      200, 200,
    ]);
  });

  test('that changes it refuses a member who is not its owner', async () => {
    const { api, cat, ids, round } = await withRun();
    for (const [method, url, body] of requestsAbout(ids, [round()]).filter((request) => request[3]))
      expectProblem(await api.call(method, url, { as: cat, body }), 403, 'not-owner');
  });

  test('that is public shows nothing of a try', async () => {
    const { api, ben, post, ada, league, round } = await withRun();
    const level = round({ variant: 'career-post-room-morning' });
    const [shift] = (await post(ada, `/leagues/${league.id}/tournaments`, { name: 'Levels', rounds: [level] })).body
      .rounds;
    const ticket = (await post(ben, '/tickets', { game: 'printers', variant: shift.variant, round: shift.id, try: 1 }))
      .body;
    const { replay, score } = playWithBot(GAME_MODULES[0], 'expert', ticket);
    api.pass(HOUR / 2);
    expect((await api.submit(ben, ticket, { inputs: replay.inputs, score })).status).toBe(201);

    expect((await api.get(`/api/players/${ben.id}`)).body).toMatchObject({ bests: [], recentRuns: [], teamRuns: [] });
    expect((await api.get(`/api/players/${ben.id}/runs`)).body.runs).toEqual([]);
    for (const query of ['', 'period=week', 'live=true'])
      expect((await api.board(`rules=current&${query}`)).total).toBe(0);
    expect((await api.get('/api/career', { as: ben })).body.departments[0].levels[0].earned).toBe(0);
    expect((await api.newTicket(ben, { game: 'printers', variant: 'classic', rules: 'current' })).best).toBeNull();
  });
});

test("a player's export has their leagues and tries, and no code, key or other member", async () => {
  const { api, ada, ben, league, post, read, start, play, ask } = await startLeague();
  const tournament = await start();
  const [round] = tournament.rounds;
  await play(ben, round, 60);
  await ask(ben, round, 2);
  await post(ben, '/reports', { league: league.id, reason: 'Rude' });
  api.pass(2 * HOUR);
  const { body } = await api.get('/api/players/me/export', { as: ben });
  expect(body).toMatchObject({
    leagues: [{ id: league.id, name: 'Third Floor', isOwner: false }],
    tournaments: [{ id: tournament.id, name: 'Friday Cup', hasWon: true }],
    runs: [{ round: round.id, try: 1, score: 60 }],
    unusedTickets: [{ roundId: round.id, try: 2 }],
    leagueReportsMade: [{ leagueId: league.id, reason: 'Rude' }],
  });
  for (const secret of [league.code, (await read()).tvKey, ada.id]) expect(JSON.stringify(body)).not.toContain(secret);
});

test("the clean-up keeps members and a round's best replays, and finishes a deletion that was cut short", async () => {
  const { api, ada, ben, zed, post, start, play, standings } = await startLeague();
  const tournament = await start();
  const [worse, best] = [await play(ben, tournament.rounds[0], 30), await play(ben, tournament.rounds[0], 60, 2)];
  const { id: leagueId } = (await post(zed, '/leagues', { name: 'Half Gone' })).body;
  await api.database.write(({ membership }) => membership.deleteMany({ where: { leagueId } }));
  api.pass(100 * DAY_MS);

  expect(await cleanUp(api.database, api.clock(), 1)).toEqual({ tickets: 0, players: 1, replays: 1 });
  expect((await api.tables.player.findMany({ orderBy: { name: 'asc' } })).map(({ name }) => name)).toEqual([
    'Ada',
    'Ben',
    'Cat',
  ]);
  expect([await api.tables.league.count(), await standings(tournament)]).toEqual([1, ['1 Ben 10']]);
  const watch = async ({ id }) => (await api.get(`/api/runs/${id}/replay`, { as: ada })).status;
  expect([await watch(best), await watch(worse)]).toEqual([200, 404]);
});

test('two servers on one database agree on members, tries, seeds and standings', async () => {
  const { api, ben, zed, league, start, standings } = await startLeague();
  const other = await startApi({ location: api.location, drawSeed: () => 5 });
  await other.call('POST', '/api/leagues/join', { as: zed, body: { code: league.code } });
  const tournament = await start();
  const [{ id: round, game, variant }] = tournament.rounds;
  const asked = Array.from({ length: 24 }, (_, index) =>
    [api, other][index % 2].call('POST', '/api/tickets', {
      as: index < 12 ? ben : zed,
      body: { game, variant, round, try: 1 + (Math.floor(index / 2) % 6) },
    }),
  );
  const answers = await Promise.all(asked);
  const tickets = answers.filter(({ status }) => status === 201).map(({ body }) => body);
  expect(tally(answers)).toEqual({ 201: 12, 'no-tries-left': 12 });
  expect([new Set(tickets.map(({ id }) => id)).size, new Set(tickets.map(({ seed }) => seed)).size]).toEqual([6, 1]);
  await other.submit(zed, tickets.at(-1), standFor(60));
  expect(await standings(tournament)).toEqual(['1 Zed 10']);
});
