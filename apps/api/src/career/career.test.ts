import { findVariant, playWithBot, stepsToMilliseconds } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { readLook } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { setBanned, setHidden } from '../moderation/actions.ts';
import { expectProblem, SEED, startApi } from '../testing/harness.ts';

const MORNING = 'career-post-room-morning';
const PUZZLE = 'career-post-room-after-hours';
const POSTIE = { ...readLook(), outfit: 'postie', hair: 'bob' };

async function play(api, as, variant, skill = 'expert') {
  const module = GAME_MODULES.find(({ game }) => findVariant(game, variant).valid);
  const ticket = await api.newTicket(as, { game: module.game.id, variant });
  const { replay, score, steps } = playWithBot(module, skill, { variant, seed: SEED });
  api.pass(Math.ceil(stepsToMilliseconds(steps)));
  return (await api.submit(as, ticket, { inputs: replay.inputs, score })).body;
}

const levelsOf = async (api, as) =>
  (await api.get('/api/career', { as })).body.departments.flatMap(({ levels }) => levels);
const wear = (api, as, body) => api.call('PUT', '/api/players/me/look', { as, body });

test('Career lists thirty levels in six departments, and any of them has a ticket', async () => {
  const api = await startApi();
  const ada = await api.newPlayer();
  const { departments } = (await api.get('/api/career')).body;
  expect(departments.map(({ levels }) => levels.map(({ game }) => game).join())).toEqual(
    Array(6).fill('printers,bungeoppang,printers,printers,roguelike'),
  );
  for (const { game, variant, stars, ...rest } of await levelsOf(api)) {
    expect(stars[0] > 0 && stars[0] < stars[1] && stars[1] < stars[2], variant).toBe(true);
    expect(rest).not.toHaveProperty('earned');
    expect(await api.newTicket(ada, { game, variant })).toMatchObject({ variant, rules: 1 });
  }
  const unknown = await api.call('POST', '/api/tickets', { as: ada, body: { game: 'printers', variant: PUZZLE } });
  expectProblem(unknown, 400, 'invalid-request', `printers has no level "${PUZZLE}"`);
});

test('stars are those of the best ranked run, and are in the export', async () => {
  const api = await startApi();
  const [ada, ben] = [await api.newPlayer(), await api.newPlayer()];
  const { score } = await play(api, ada, MORNING);
  await play(api, ada, MORNING, 'idle');
  await wear(api, ada, POSTIE);
  expect((await levelsOf(api, ada)).filter(({ earned }) => earned !== 0)).toMatchObject([
    { variant: MORNING, earned: 3, best: score },
  ]);
  expect((await levelsOf(api, ben)).map(({ earned }) => earned)).toEqual(Array(30).fill(0));
  expect((await api.get('/api/players/me/export', { as: ada })).body).toMatchObject({
    stars: { [MORNING]: 3 },
    look: POSTIE,
  });

  await api.call('DELETE', '/api/players/me', { as: ada });
  expect(await api.tables.boardEntry.count()).toBe(0);
  expect(await api.tables.player.count({ where: { look: { not: null } } })).toBe(0);
});

test('an outfit is refused until ranked stars earn it, and is then on the board, the run and the profile', async () => {
  const api = await startApi();
  const ada = await api.newPlayer();
  const board = async () => (await api.get(`/api/boards/printers/${MORNING}`)).body.entries[0].player;
  expectProblem(
    await wear(api, ada, POSTIE),
    403,
    'not-earned',
    '"postie" takes 3 stars, and your ranked runs have earned 0',
  );
  expect((await wear(api, ada, { ...POSTIE, outfit: 'overalls' })).status).toBe(200);

  const run = await play(api, ada, MORNING);
  expect((await board()).look.outfit).toBe('overalls');
  expect((await wear(api, ada, POSTIE)).body).toEqual({ id: ada.id, name: ada.name, look: POSTIE });
  expect((await board()).look).toEqual(POSTIE);
  expect((await api.get(`/api/runs/${run.id}`)).body.player.look).toEqual(POSTIE);
  expect((await api.get(`/api/players/${ada.id}`)).body.look).toEqual(POSTIE);
});

test.each([
  [{ ...POSTIE, outfit: 'constructor' }, 'outfit: expected one of overalls'],
  [{ ...POSTIE, skin: '<b>' }, 'skin: expected one of'],
  [{ outfit: 'overalls' }, 'face: expected one of'],
])('the look %j is refused with its cause', async (look, cause) => {
  const api = await startApi();
  expectProblem(await wear(api, await api.newPlayer(), look), 400, 'invalid-request', cause);
});

test('a hidden run takes its stars and their outfit with it, and a ban that is lifted takes nothing', async () => {
  const api = await startApi();
  const ada = await api.newPlayer();
  const run = await play(api, ada, MORNING);
  const look = async () => (await api.get('/api/career', { as: ada })).body.look;
  await wear(api, ada, POSTIE);
  for (const banned of [true, false]) await setBanned(api.database, ada.id, banned);
  expect(await look()).toEqual(POSTIE);
  await setHidden(api.database, run.id, true);
  expect(await look()).toEqual({ ...POSTIE, outfit: 'overalls' });
  expect((await levelsOf(api, ada))[0].earned).toBe(0);
});

test('a puzzle earns stars, but has no board or rank, and only its player gets its replay', async () => {
  const api = await startApi();
  const [ada, ben] = [await api.newPlayer(), await api.newPlayer()];
  const run = await play(api, ada, PUZZLE);
  expect(run).toMatchObject({ rank: null, personalBest: true });
  expect((await levelsOf(api, ada))[4]).toMatchObject({ earned: 3, hasBoard: false });
  for (const query of ['', '?period=week'])
    expectProblem(await api.get(`/api/boards/roguelike/${PUZZLE}${query}`), 404, 'not-found', 'no board');
  expect((await api.get(`/api/players/${ada.id}`)).body.bests).toEqual([]);

  for (const as of [undefined, ben])
    expectProblem(await api.get(`/api/runs/${run.id}/replay`, { as }), 403, 'replay-withheld', 'puzzle');
  expect((await api.get(`/api/runs/${run.id}/replay`, { as: ada })).body.variant).toBe(PUZZLE);
  expect((await api.get(`/runs/${run.id}`)).body).not.toContain('Watch this');
});
