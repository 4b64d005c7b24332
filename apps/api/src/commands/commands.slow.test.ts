import { expect, test } from 'vitest';
import { startApi } from '../testing/harness.ts';
import { startLeague } from '../testing/leagues.ts';
import { command } from '../testing/processes.ts';
import { addVeteran } from '../testing/veteran.ts';
import { withRuns } from '../testing/with-runs.ts';

test('players report, and the operator lists the reports and acts on them while the server runs', async () => {
  const { api, ada, ben, best, rows } = await withRuns();
  const moderate = (...args) => command(api.location, 'moderate', ...args);
  for (const body of [{ run: best.id }, { run: best.id, reason: 'too\u001b[2J good' }, { player: ada.id }]) {
    expect((await api.call('POST', '/api/reports', { as: ben, body })).status).toBe(204);
  }
  const lines = (await moderate('reports')).stdout.trimEnd().split('\n');
  expect(lines.map((line) => line.slice(30)).sort()).toEqual([
    `run ${best.id} by "Ada" (${ada.id}), from "Ben": too [2J good`,
    `the name of "Ada" (${ada.id}), from "Ben"`,
  ]);

  await moderate('hide', best.id);
  await moderate('rename', ada.id, 'Ava');
  expect(await rows()).toEqual(['1 Ben 100', '2 Ava 50']);
  expect(await api.tables.report.count()).toBe(0);
  expect(await moderate('ban', 'nobody')).toMatchObject({
    status: 1,
    stderr: 'out-of-order: There is no player "nobody".\n',
  });
});

test('recheck plays every run through again, and names one that differs', async () => {
  const { api, best } = await withRuns();
  await api.tables.run.update({ where: { id: best.id }, data: { score: 999 } });
  const { status, stdout, stderr } = await command(api.location, 'recheck');
  expect(stdout).toMatch(new RegExp(`^${best.id}: stored with score 999 .*\nRuns checked: 3. Runs that differ: 1.`));
  expect([status, stderr]).toEqual([1, expect.stringContaining('3/3')]);
});

test('recheck beside a running server counts the runs that it checked, and no others', async () => {
  const api = await startApi();
  await addVeteran(api, 50);
  const ben = await api.newPlayer('Ben');
  let isOver = false;
  const checking = command(api.location, 'recheck').finally(() => {
    isOver = true;
  });
  // Every run is made to differ, so that each one that is checked is named.
  while (!isOver) {
    const ticket = await api.newTicket(ben);
    const run = { id: ticket.id, ticketId: ticket.id, playerId: ben.id, score: 1, steps: 1, hash: '' };
    const data = { ...run, personalBest: false, playedAt: api.clock(), inputs: Uint8Array.of(255, 1) };
    await api.database.change((queries) => queries.run.create({ data }));
  }
  const lines = (await checking).stdout.trimEnd().split('\n');
  expect(lines.pop()).toBe(`Runs checked: ${lines.length}. Runs that differ: ${lines.length}.`);
  expect(lines.length).toBeGreaterThan(150);
});

test('a moderator sees a reported league with its tournaments, renames either, and deletes it', async () => {
  const { api, ben, cat, league, post, read, start } = await startLeague();
  const moderate = (...args) => command(api.location, 'moderate', ...args);
  const tournament = await start();
  for (const member of [ben, cat]) await post(member, '/reports', { league: league.id, reason: 'Rude\u001b[2J' });
  const { stdout } = await moderate('reports');
  expect(stdout).toContain(
    `the league "Third Floor" (${league.id}), with the tournament "Friday Cup" (${tournament.id}), from "Ben": Rude [2J`,
  );
  await moderate('dismiss', stdout.split(' ')[0]);
  expect(await api.tables.leagueReport.count()).toBe(1);

  await moderate('rename-league', `https://games.example.com/leagues/${league.id}`, 'Fourth Floor');
  await moderate('rename-league', tournament.id, 'Polite Cup');
  expect(await read()).toMatchObject({ name: 'Fourth Floor', tournaments: [{ name: 'Polite Cup' }] });
  expect(await api.tables.leagueReport.count()).toBe(0);
  await moderate('delete-league', league.id);
  expect((await read()).status).toBe(404);
  expect(await moderate('delete-league', league.id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no league'),
  });
});
