import { expect, test } from 'vitest';
import { expectProblem, standFor, startApi } from '../testing/harness.ts';
import { command } from '../testing/processes.ts';
import { addVeteran } from '../testing/veteran.ts';
import { dismissReport, forceName, setBanned, setHidden } from './actions.ts';

async function withRuns() {
  const api = await startApi();
  const [ada, ben] = [await api.newPlayer('Ada'), await api.newPlayer('Ben')];
  await api.score(ada, 50);
  await api.score(ben, 100);
  const best = await api.score(ada, 200);
  const rows = async (query) => {
    api.pass(1000);
    return (await api.board(query)).entries.map(({ rank, player, score }) => `${rank} ${player.name} ${score}`);
  };
  return { api, ada, ben, best, rows };
}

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

test.each([
  [{}, 400],
  [{ run: 'a', player: 'b' }, 400],
  [{ run: 'missing' }, 404],
])('the report %j gets %i', async (body, status) => {
  const api = await startApi();
  expect((await api.call('POST', '/api/reports', { as: await api.newPlayer(), body })).status).toBe(status);
});

test('a hidden run leaves every board and page, and comes back when restored', async () => {
  const { api, best, rows } = await withRuns();
  await setHidden(api.database, best.id, true);
  expect(await rows('period=week&live=true')).toEqual(['1 Ben 100', '2 Ada 50']);
  expectProblem(await api.get(`/api/runs/${best.id}/replay`), 404, 'not-found');
  await setHidden(api.database, best.id, false);
  expect(await rows()).toEqual(['1 Ada 200', '2 Ben 100']);
});

test('a banned player is on no board and cannot play, but keeps their data, and can be let back', async () => {
  const { api, ada, rows } = await withRuns();
  const ticket = await api.newTicket(ada);
  await setBanned(api.database, ada.id, true);
  expect(await rows()).toEqual(['1 Ben 100']);
  expectProblem(await api.submit(ada, ticket, standFor(10)), 403, 'banned');
  expectProblem(await api.get(`/api/players/${ada.id}`), 404, 'not-found');
  expect((await api.get('/api/players/me/export', { as: ada })).body.runs).toHaveLength(2);
  await setBanned(api.database, ada.id, false);
  expect(await rows()).toEqual(['1 Ada 200', '2 Ben 100']);
});

test('a report can be dismissed, and a name replaced by a made-up one', async () => {
  const { api, ada, ben } = await withRuns();
  await api.call('POST', '/api/reports', { as: ben, body: { player: ada.id } });
  await dismissReport(api.database, (await api.tables.report.findFirst()).id);
  expect(await api.tables.report.count()).toBe(0);
  expect((await forceName(api.database, ada.id, undefined)).name).toMatch(/^\w+ \w+/);
  await expect(forceName(api.database, ada.id, 'ben')).rejects.toThrow('already has the name');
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
