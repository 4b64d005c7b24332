import { expect, test } from 'vitest';
import { setBanned } from '../moderation/actions.ts';
import { expectProblem, startApi } from '../testing/harness.ts';

test('a player is found by the beginning of their name, however it is typed', async () => {
  const api = await startApi();
  const names = ['Zoë Ó Neil', 'Zoe', 'Zof', '김민준', 'Οδυσσέας', '^_^', '🖨️ Fan', '100%', 'Zoe Banned', 'Renamed'];
  const players = [];
  for (const name of names) players.push(await api.newPlayer(name));
  await setBanned(api.database, players.at(-2).id, true);
  await api.call('PATCH', '/api/players/me', { as: players.at(-1), body: { name: 'Quentin' } });
  const search = (name) => api.get(`/api/players?${new URLSearchParams({ name })}`);
  const cases = [
    [' ZOE', ['Zoe', 'Zoë Ó Neil']],
    ["ｚoe o'n", ['Zoë Ó Neil']],
    ['김미', ['김민준']],
    ['οδυσσεας', ['Οδυσσέας']],
    ['^_^', ['^_^']],
    ['🖨', ['🖨️ Fan']],
    ['quen', ['Quentin']],
    ...['renamed', '%', '_', '\0', 'neil'].map((typed) => [typed, []]),
  ];
  for (const [typed, found] of cases)
    expect([typed, (await search(typed)).body.players.map(({ name }) => name)]).toEqual([typed, found]);

  for (let index = 0; index < 12; index++) await api.newPlayer(`Clerk ${index}`);
  expect((await search('clerk')).body.players).toHaveLength(10);
  expectProblem(await search('x'.repeat(101)), 400, 'invalid-request', 'name');
});
