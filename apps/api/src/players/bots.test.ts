// Bots are ranked apart from people, whether they say what they are or a moderator finds out.
import { expect, test } from 'vitest';
import { setBanned, setBot, setHidden } from '../moderation/actions.ts';
import { expectProblem, standFor, startApi } from '../testing/harness.ts';
import { HOUR, startLeague } from '../testing/leagues.ts';
import { SHIFT, startRooms } from '../testing/rooms.ts';

const newBot = async (api, name = 'Robo') =>
  (await api.call('POST', '/api/players', { body: { name, bot: true } })).body;

/** The people's board and the bots', once the cache has let go of what a command changed. */
async function both(api, query = '', path = 'printers/classic') {
  api.pass(1000);
  const rows = async (bots) => {
    const { entries, total } = (await api.get(`/api/boards/${path}?bots=${bots}&${query}`)).body;
    expect(total).toBe(entries.length);
    return entries.map(({ rank, player, score }) => `${rank} ${player.name} ${score}`);
  };
  return [await rows(false), await rows(true)];
}

test('a bot is ranked among bots on every kind of board, and marked wherever it is shown', async () => {
  const api = await startApi();
  const [ada, robo] = [await api.newPlayer('Ada'), await newBot(api)];
  const byAda = await api.score(ada, 90);
  const byRobo = await api.score(robo, 60);
  await api.score(robo, 30, { daily: true });

  expect([byAda.bots, byRobo.bots, byRobo.rank]).toEqual([undefined, true, 1]);
  for (const query of ['', 'period=week', 'live=true', 'period=week&live=true'])
    expect(await both(api, query)).toEqual([['1 Ada 90'], ['1 Robo 60']]);
  expect(await both(api, 'period=daily')).toEqual([[], ['1 Robo 30']]);
  expect((await api.board()).entries.map(({ player }) => player)).toEqual([{ id: ada.id, name: 'Ada' }]);
  expect((await api.newTicket(robo)).best).toBe(60);

  const shown = { id: robo.id, name: 'Robo', bot: true };
  expect(robo).toMatchObject(shown);
  expect((await api.get('/api/players/me', { as: robo })).body).toEqual(shown);
  expect((await api.board('bots=true')).entries[0].player).toEqual(shown);
  expect((await api.get(`/api/runs/${byRobo.id}`)).body.player).toEqual(shown);
  expect((await api.get('/api/players?name=rob')).body.players).toEqual([shown]);
  expect((await api.get(`/api/players/${robo.id}`)).body).toMatchObject({ ...shown, bests: [{ score: 60, rank: 1 }] });
  expect((await api.get('/api/players/me/export', { as: robo })).body).toMatchObject(shown);
});

test('a bot cannot make itself a person, and a word that is not true or false is refused', async () => {
  const api = await startApi();
  const renamed = await api.call('PATCH', '/api/players/me', {
    as: await newBot(api),
    body: { name: 'Ada', bot: false },
  });
  expect(renamed.body.bot).toBe(true);
  expectProblem(await api.call('POST', '/api/players', { body: { bot: 'yes' } }), 400, 'invalid-request', 'bot: ');
  expectProblem(await api.get('/api/boards/printers/classic?bots=1'), 400, 'invalid-request', 'bots: ');
});

test('a moderator moves a player with all their runs, and can move them back', async () => {
  const api = await startApi();
  const [ada, ben] = [await api.newPlayer('Ada'), await api.newPlayer('Ben')];
  await api.score(ben, 30);
  await api.score(ada, 60);
  await setHidden(api.database, (await api.score(ada, 120)).id, true);
  const earlierTicket = await api.newTicket(ada);

  // The second is the command run again, as it is after being cut short.
  for (let time = 0; time < 2; time++) {
    await setBot(api.database, ada.id, true);
    for (const query of ['', 'period=week', 'live=true'])
      expect(await both(api, query)).toEqual([['1 Ben 30'], ['1 Ada 60']]);
  }
  expect((await api.submit(ada, earlierTicket, standFor(90))).body).toMatchObject({ bots: true, personalBest: true });
  expect(await both(api)).toEqual([['1 Ben 30'], ['1 Ada 90']]);

  await setBot(api.database, ada.id, false);
  expect(await both(api)).toEqual([['1 Ada 90', '2 Ben 30'], []]);
  await expect(setBot(api.database, 'nobody', true)).rejects.toThrow('There is no player "nobody"');
});

test('a player who is moved while banned stays off both boards until they are let back', async () => {
  const api = await startApi();
  const ada = await api.newPlayer('Ada');
  await api.score(ada, 60);
  await setBanned(api.database, ada.id, true);
  await setBot(api.database, ada.id, true);
  expect(await both(api)).toEqual([[], []]);
  await setBanned(api.database, ada.id, false);
  expect(await both(api)).toEqual([[], ['1 Ada 60']]);
});

test('a team is a bots’ team while any of it is a bot, and stays one when that bot is deleted', async () => {
  const rooms = await startRooms();
  const { api } = rooms;
  const [ada, ben] = await rooms.newPlayers('Ada', 'Ben');
  const { receipt } = await rooms.play([ada, ben], 30);
  const teams = () => both(api, 'rules=current&seats=2', 'printers/overtime');

  await setBot(api.database, ada.id, true);
  await setBot(api.database, ben.id, true);
  await setBot(api.database, ada.id, false);
  expect(await teams()).toEqual([[], ['1 Ada 30']]);

  await api.call('DELETE', '/api/players/me', { as: ben });
  await setHidden(api.database, receipt.id, true);
  await setHidden(api.database, receipt.id, false);
  expect(await teams()).toEqual([[], ['1 Ada 30']]);
});

test('rooms turn a bot away', async () => {
  const rooms = await startRooms();
  const { api } = rooms;
  const robo = await newBot(api);
  const body = { game: 'printers', variant: SHIFT };
  expectProblem(await api.call('POST', '/api/rooms', { as: robo, body }), 403, 'people-only', 'is a bot');
  const visitor = await rooms.join(await rooms.open(await api.newPlayer('Ada')), robo);
  expect(await visitor.farewell()).toMatchObject({ reason: 'people-only' });
});

test('leagues turn a bot away, and a member who is found to be one loses their tries and their trophy', async () => {
  const { api, ada, ben, post, join, start, ask, play, standings, read } = await startLeague();
  const robo = await newBot(api);
  expectProblem(await join(robo), 403, 'people-only');
  expectProblem(await post(robo, '/leagues', { name: 'Robots' }), 403, 'people-only');

  const tournament = await start();
  const [round] = tournament.rounds;
  await play(ada, round, 30);
  await play(ben, round, 60);
  const underWay = (await ask(ben, round, 2)).body;
  await setBot(api.database, ben.id, true);
  expectProblem(await ask(ben, round, 3), 403, 'people-only');
  expect((await api.submit(ben, underWay, standFor(90))).body).toMatchObject({ rank: null });
  expect(await standings(tournament)).toEqual(['1 Ada 10']);

  api.pass(2 * HOUR);
  const champions = async () => (await read()).members.filter(({ trophies }) => trophies).map(({ name }) => name);
  expect(await champions()).toEqual(['Ada']);
  await setBot(api.database, ben.id, false);
  expect(await champions()).toEqual(['Ben']);
});
