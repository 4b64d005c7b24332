import { expect, test } from 'vitest';
import { expectProblem, startApi } from '../testing/harness.ts';
import { startLeague } from '../testing/leagues.ts';
import { startRooms } from '../testing/rooms.ts';

const SCORES = [50, 40, 40, 40, 30, 20, 20, 10];

test("a league's board pages, centres and ranks just as the world's would with only its members", async () => {
  const { api, zed, ada, league, join } = await startLeague();
  const alone = await startApi();
  const ids = [];
  for (const [index, score] of SCORES.entries()) {
    const [member, twin] = [await api.newPlayer(`Clerk ${index}`), await alone.newPlayer(`Clerk ${index}`)];
    await join(member);
    await api.score(await api.newPlayer(), score + (index % 2));
    await api.score(member, score);
    await alone.score(twin, score);
    ids.push([member.id, twin.id]);
  }
  const read = async (query) =>
    (await api.get(`/api/boards/printers/classic?league=${league.id}&${query}`, { as: ada })).body;
  const line = (entry) => entry && `${entry.rank} ${entry.player.name} ${entry.score}`;
  const gist = ({ entries, total, next, previous, ahead }) => [entries.map(line), total, !next, !previous, line(ahead)];

  for (const limit of [1, 2, 3, 8, 25]) {
    for (const [member, twin] of [...ids, [zed.id, 'nobody']]) {
      const pages = [
        await read(`limit=${limit}&ahead=true&around=${member}`),
        await alone.board(`limit=${limit}&ahead=true&around=${twin}`),
      ];
      expect(gist(pages[0])).toEqual(gist(pages[1]));
      for (const [parameter, field] of [
        ['cursor', 'next'],
        ['before', 'previous'],
      ].filter(([, name]) => pages[0][name])) {
        const [ours, theirs] = pages.map((page) => `limit=${limit}&${parameter}=${page[field]}`);
        expect(gist(await read(ours))).toEqual(gist(await alone.board(theirs)));
      }
    }
  }
  expect(gist(await read(`limit=1&ahead=true&around=${ids[6][0]}`))).toEqual([
    ['6 Clerk 6 20'],
    8,
    false,
    false,
    '5 Clerk 4 30',
  ]);
  expect(line((await read(`ahead=true&around=${ids[4][0]}`)).ahead)).toBe('2 Clerk 3 40');
  expect([(await read('period=week')).total, (await read('period=daily')).total, (await api.board()).total]).toEqual([
    8, 0, 16,
  ]);
  expectProblem(await api.get(`/api/boards/printers/classic?league=${league.id}`), 401, 'unauthorized');
});

test("a team is on a league's board if all its players are members", async () => {
  const rooms = await startRooms();
  const { api } = rooms;
  const [ada, ben, cat, zed] = await rooms.newPlayers('Ada', 'Ben', 'Cat', 'Zed');
  const { id, code } = (await api.call('POST', '/api/leagues', { as: ada, body: { name: 'Third Floor' } })).body;
  for (const as of [ben, cat]) await api.call('POST', '/api/leagues/join', { as, body: { code } });
  await rooms.play([ada, zed], 90);
  await rooms.play([ada, ben], 60);
  await rooms.play([ben, cat], 30);
  async function rows(query = '') {
    const { entries } = (
      await api.get(`/api/boards/printers/overtime?rules=current&seats=2&league=${id}&${query}`, { as: ada })
    ).body;
    return entries.map(({ rank, players }) => `${rank} ${players.map(({ name }) => name).join('+')}`);
  }
  expect(await rows()).toEqual(['1 Ada+Ben', '2 Ben+Cat']);
  expect([await rows(`limit=1&around=${cat.id}`), await rows(`limit=1&around=${ben.id}`)]).toEqual([
    ['2 Ben+Cat'],
    ['1 Ada+Ben'],
  ]);
});
