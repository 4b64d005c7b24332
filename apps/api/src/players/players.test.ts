import { verify } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { expect, test } from 'vitest';
import { expectProblem, startApi } from '../testing/harness.ts';
import { addVeteran } from '../testing/veteran.ts';

test.each([[{}], [undefined]])('a player needs no name: the body %j gets a made-up one', async (body) => {
  const api = await startApi();
  const created = await api.call('POST', '/api/players', { body, headers: { 'content-type': 'application/json' } });
  expect(created).toMatchObject({ status: 201, body: { name: expect.stringMatching(/^\w+ \w+$/) } });
  expect((await api.get('/api/players/me', { as: created.body })).body).toEqual({
    id: created.body.id,
    name: created.body.name,
  });
});

test('made-up names stay unique in a crowd', async () => {
  const api = await startApi();
  const players = await Promise.all(Array.from({ length: 150 }, () => api.newPlayer()));
  expect(new Set(players.map(({ name }) => name)).size).toBe(150);
});

test('the token is stored only as a hash', async () => {
  const api = await startApi();
  const { token } = await api.newPlayer('Ada');
  expect(token.length).toBeGreaterThan(40);
  expect(JSON.stringify(await api.tables.player.findMany())).not.toContain(token);
});

test.each([[undefined], ['Bearer nope'], ['Basic abc']])('the authorization %j is refused', async (authorization) => {
  const api = await startApi();
  expectProblem(await api.get('/api/players/me', { headers: authorization && { authorization } }), 401, 'unauthorized');
});

test('a new name shows on the board, and stays text', async () => {
  const api = await startApi();
  const ada = await api.newPlayer('Ada');
  await api.score(ada, 10);
  const renamed = await api.call('PATCH', '/api/players/me', { as: ada, body: { name: '  <b>Ada</b>   L ' } });
  expect(renamed.body).toEqual({ id: ada.id, name: '<b>Ada</b> L' });
  expect((await api.board()).entries[0].player).toEqual(renamed.body);
});

test("a name is one player's, who may respell it", async () => {
  const api = await startApi();
  const [ada, ben] = [await api.newPlayer('Ada'), await api.newPlayer('Ben')];
  const rename = (as, name) => api.call('PATCH', '/api/players/me', { as, body: { name } });
  expectProblem(await api.call('POST', '/api/players', { body: { name: 'ada' } }), 409, 'name-taken');
  expectProblem(await rename(ben, '\u0410da'), 409, 'name-taken');
  expectProblem(await rename(ben, 'B'), 400, 'invalid-request', 'name: A name needs 2 to 20');
  expect((await rename(ada, 'ADA')).body.name).toBe('ADA');
});

test('a profile has bests and recent runs, and no token', async () => {
  const api = await startApi();
  const ada = await api.newPlayer('Ada');
  await api.score(await api.newPlayer('Ben'), 300);
  const best = await api.score(ada, 200);
  const latest = await api.score(ada, 100);
  expect((await api.get(`/api/players/${ada.id}`)).body).toEqual({
    id: ada.id,
    name: 'Ada',
    bests: [{ game: 'printers', variant: 'classic', rules: 1, score: 200, rank: 2, run: best.id }],
    teamRuns: [],
    recentRuns: [expect.objectContaining({ id: latest.id }), expect.objectContaining({ id: best.id })],
  });
});

test('a replaced token stops working, and the new one is the same player', async () => {
  const api = await startApi();
  const ada = await api.newPlayer('Ada');
  const { body } = await api.call('POST', '/api/players/me/token', { as: ada });
  expectProblem(await api.get('/api/players/me', { as: ada }), 401, 'unauthorized');
  expect((await api.get('/api/players/me', { as: body })).body).toEqual({ id: ada.id, name: 'Ada' });
});

test('the history and the export hold every run, and the export its replay', async () => {
  const api = await startApi();
  const ada = await api.newPlayer('"Ada"');
  for (const steps of [10, 20]) await api.score(ada, steps);
  await api.submit(ada, await api.newTicket(ada, { game: 'roguelike', variant: 'classic-8x8' }), {
    inputs: [[255, 1]],
    score: 100,
  });
  await api.newTicket(ada);

  expect((await api.get(`/api/players/${ada.id}/runs?game=printers`)).body.runs.map(({ score }) => score)).toEqual([
    20, 10,
  ]);
  const { body } = await api.get('/api/players/me/export', { as: ada });
  expect(body).toMatchObject({ id: ada.id, name: '"Ada"', unusedTickets: [{ game: 'printers' }] });
  expect(body.runs.map(({ replay }) => verify(GAMES, replay).score)).toEqual([10, 20, 100]);
});

test.each([
  ['ada', 409, 'name-taken', 'looks just like it'],
  ['Ada\u200e', 400, 'invalid-request', 'direction'],
  ['\u0410da', 409, 'name-taken', 'looks just like it'],
])('beside Ada, %j is refused with the reason', async (name, ...problem) => {
  const api = await startApi();
  await api.newPlayer('Ada');
  expectProblem(await api.call('POST', '/api/players', { body: { name } }), ...problem);
});

test('deleting a player takes their runs, and frees their name', async () => {
  const api = await startApi();
  const ada = await api.newPlayer('Ada');
  const run = await api.score(ada, 200);
  await api.score(await api.newPlayer('Ben'), 100);
  expect((await api.call('DELETE', '/api/players/me', { as: ada })).status).toBe(204);
  expect(await api.board()).toMatchObject({ total: 1, entries: [{ rank: 1, player: { name: 'Ben' } }] });
  expect(await api.tables.ticket.count()).toBe(1);
  expectProblem(await api.get(`/api/runs/${run.id}`), 404, 'not-found');
  expectProblem(await api.get(`/api/players/${ada.id}`), 404, 'not-found');
  expectProblem(await api.get('/api/players/me', { as: ada }), 401, 'unauthorized');
  expect((await api.newPlayer('Ada')).name).toBe('Ada');
});

test('a history finds a run that lies behind hundreds of others, and stops at a hundred', async () => {
  const api = await startApi();
  const ada = await addVeteran(api, 200);
  await api.tables.ticket.update({ where: { id: `${ada.id}-0` }, data: { variant: 'overtime' } });
  const idsOf = async (variant) =>
    (await api.get(`/api/players/${ada.id}/runs?variant=${variant}`)).body.runs.map(({ id }) => id);
  expect(await idsOf('overtime')).toEqual([`${ada.id}-0`]);
  expect(await idsOf('classic')).toEqual(Array.from({ length: 100 }, (_, index) => `${ada.id}-${599 - index}`));
});
