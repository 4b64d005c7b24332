import { expect, test } from 'vitest';
import { expectProblem, standFor, startApi } from '../testing/harness.ts';
import { withRuns } from '../testing/with-runs.ts';
import { forceName, setBanned, setHidden } from './actions.ts';
import { dismissReport } from './reports.ts';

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
