// What becomes of a team's run once it is stored.
import { playWithTeam, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { DAY_MS } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { cleanUp } from '../maintenance/clean-up.ts';
import { setBanned, setHidden } from '../moderation/actions.ts';
import { expectProblem, SEED, standFor } from '../testing/harness.ts';
import { SHIFT, startRooms } from '../testing/rooms.ts';

const OVERTIME = '/api/boards/printers/overtime?rules=current';

async function withTeams() {
  const rooms = await startRooms();
  const { api } = rooms;
  const [ada, ben, cat] = await rooms.newPlayers('Ada', 'Ben', 'Cat');
  async function rows(query = 'seats=2') {
    api.pass(1000);
    const { entries, total } = (await api.get(`${OVERTIME}&${query}`)).body;
    expect(total).toBeGreaterThanOrEqual(entries.length);
    return entries.map(
      ({ rank, players, score }) => `${rank} ${players.map((player) => player?.name ?? '?').join('+')} ${score}`,
    );
  }
  return { rooms, api, ada, ben, cat, rows };
}

test('each size has its own board, which lists a team once whatever its seats', async () => {
  const { rooms, api, ada, ben, cat, rows } = await withTeams();
  await rooms.play([ada, ben], 30);
  await rooms.play([ben, ada], 90);
  const worse = await rooms.play([ada, ben], 15);
  await rooms.play([cat, ada], 60);
  await rooms.play([ada, ben, cat], 45);

  expect(worse.receipt).toMatchObject({ rank: 1, personalBest: false });
  expect(await rows()).toEqual(['1 Ben+Ada 90', '2 Cat+Ada 60']);
  expect([await rows('seats=3&period=week'), await rows('seats=4'), await rows('')]).toEqual([
    ['1 Ada+Ben+Cat 45'],
    [],
    [],
  ]);
  const around = (id) => rows(`seats=2&limit=1&around=${id}`);
  expect([await around(cat.id), await around(ada.id), await around(worse.team)]).toEqual([
    ['2 Cat+Ada 60'],
    ['1 Ben+Ada 90'],
    ['1 Ben+Ada 90'],
  ]);
  expectProblem(
    await api.get(`${OVERTIME}&seats=5`),
    400,
    'invalid-request',
    'seats: expected a whole number from 1 to 4',
  );
  expectProblem(await api.get('/api/boards/printers/classic?seats=2'), 404, 'not-found', 'played alone');
});

test('a team on one screen is its player with guests, and no released list leads to its replay or to a room’s', async () => {
  const { rooms, api, ada, ben, rows } = await withTeams();
  await rooms.play([ada, ben], 30);
  const ticket = await api.newTicket(ada, { game: 'printers', variant: 'overtime', rules: 'current', seats: 2 });
  const { inputs, score } = standFor(60);
  expectProblem(await api.submit(ada, ticket, { inputs, score }), 422, 'invalid-replay', 'The ticket is for 2 seats');
  expectProblem(
    await api.submit(ada, ticket, { seats: [inputs, [[0, 3]]], score }),
    400,
    'invalid-request',
    'equally long',
  );
  const send = () => api.submit(ada, ticket, { seats: [inputs, inputs], score });
  expect([ticket.seats, (await send()).status, (await send()).status]).toEqual([2, 201, 200]);
  expect(await rows()).toEqual(['1 Ada+? 60', '2 Ada+Ben 30']);

  const { body: profile } = await api.get(`/api/players/${ada.id}`);
  const { body: exported } = await api.get('/api/players/me/export', { as: ada });
  const { body: history } = await api.get(`/api/players/${ada.id}/runs`);
  expect([profile.bests, profile.recentRuns, history.runs, exported.runs]).toEqual([[], [], [], []]);
  expect(profile.teamRuns.map(({ hasGuests }) => hasGuests).sort()).toEqual([false, true]);
  expect(exported.teamRuns.map(({ seat, replay }) => [seat, verify(GAMES, replay).score])).toEqual([
    [0, 60],
    [0, 30],
  ]);
});

test('a deleted player becomes a nameless seat, and the run goes with the last of them', async () => {
  const { rooms, api, ada, ben, rows } = await withTeams();
  const { receipt } = await rooms.play([ada, ben], 30);
  await api.call('DELETE', '/api/players/me', { as: ada });
  expect(await rows()).toEqual(['1 ?+Ben 30']);
  expect((await api.get(`/api/runs/${receipt.id}`)).body.player.id).toBe(ben.id);
  expect((await api.get(`/api/runs/${receipt.id}/replay`)).body.seats).toHaveLength(2);

  await api.call('DELETE', '/api/players/me', { as: ben });
  expect([await rows(), await api.tables.run.count(), await api.tables.ticket.count()]).toEqual([[], 0, 0]);
});

test('a banned player is nameless until let back, and a team with nobody to name is off its boards', async () => {
  const { rooms, api, ada, ben, rows } = await withTeams();
  const { receipt } = await rooms.play([ada, ben], 30);
  await setBanned(api.database, ada.id, true);
  expect(await rows()).toEqual(['1 ?+Ben 30']);
  await setBanned(api.database, ben.id, true);
  expect([
    (await api.get(`${OVERTIME}&seats=2&limit=9`)).body.total,
    (await api.get(`/api/runs/${receipt.id}`)).status,
  ]).toEqual([0, 404]);
  await setBanned(api.database, ada.id, false);
  expect(await rows()).toEqual(['1 Ada+? 30']);
  await api.call('DELETE', '/api/players/me', { as: ada });
  expect((await api.get(`${OVERTIME}&seats=2`)).body.total).toBe(0);
  await setBanned(api.database, ben.id, false);
  expect(await rows()).toEqual(['1 ?+Ben 30']);
});

test("a team's run can be reported and hidden, and its next best takes its place", async () => {
  const { rooms, api, ada, ben, cat, rows } = await withTeams();
  await rooms.play([ada, ben], 30);
  const { receipt } = await rooms.play([ada, ben], 60);
  expect((await api.call('POST', '/api/reports', { as: cat, body: { run: receipt.id } })).status).toBe(204);
  await setHidden(api.database, receipt.id, true);
  expect([await rows(), await api.tables.report.count()]).toEqual([['1 Ada+Ben 30'], 0]);
  await setHidden(api.database, receipt.id, false);
  expect(await rows()).toEqual(['1 Ada+Ben 60']);
});

test("the clean-up keeps a player whose only runs are a team's, and the replay that is on a board", async () => {
  const { rooms, api, ada, ben, rows } = await withTeams();
  await rooms.play([ada, ben], 15);
  await rooms.play([ada, ben], 30);
  api.pass(100 * DAY_MS);
  expect(await cleanUp(api.database, api.clock(), 30)).toEqual({ tickets: 0, players: 1, replays: 1 });
  expect([await rows(), await api.tables.room.count()]).toEqual([['1 Ada+Ben 30'], 0]);
});

test("the stars go to everybody, by the team's own marks", async () => {
  const { rooms, api, ada, ben, cat } = await withTeams();
  const { replay, score } = playWithTeam(GAME_MODULES[0], ['expert', 'expert'], { variant: SHIFT, seed: SEED });
  const { team } = await rooms.gather([ada, ben]);
  await rooms.start(team);
  const changes = replay.seats.map((log) => {
    let step = 1;
    return log.map(([input, steps]) => {
      step += steps;
      return { type: 'input', step: step - steps, input };
    });
  });
  for (let played = 0; !team[0].last('result'); played += 60) {
    for (const [seat, visitor] of team.entries())
      visitor.send(...changes[seat].filter(({ step }) => step > played && step <= played + 60));
    await rooms.tick(60);
  }
  await team[0].until(() => team[0].last('result').receipt);
  expect(team[0].last('result').receipt.score).toBe(score);

  const levelFor = async (as) => (await api.get('/api/career', { as })).body.departments[0].levels[0];
  const earned = (await levelFor(ada)).teamStars[2].filter((least) => score >= least).length;
  expect(earned).toBeGreaterThan(1);
  expect([await levelFor(ada), await levelFor(ben), await levelFor(cat)].map((level) => level.earned)).toEqual([
    earned,
    earned,
    0,
  ]);
});
