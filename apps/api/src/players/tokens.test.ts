import { expect, test } from 'vitest';
import { expectProblem, startApi } from '../testing/harness.ts';
import { newToken } from './tokens.ts';

async function withAda(options) {
  const api = await startApi(options);
  const ada = await api.newPlayer('Ada');
  return {
    api,
    ada,
    replace: (as, token) => api.call('POST', '/api/players/me/token', { as, body: { newToken: token } }),
    statusWith: async (token) => (await api.get('/api/players/me', { as: { token } })).status,
    keepCookie: async (as, headers) =>
      (await api.call('PUT', '/api/players/me/cookie', { as, headers })).headers['set-cookie'],
    restore: (cookie) => api.call('POST', '/api/players/restore', { headers: { cookie: cookie.split(';')[0] } }),
  };
}

test('a token that the client made takes the place of the old one at once', async () => {
  const { ada, replace, statusWith } = await withAda();
  const token = newToken();
  expect((await replace(ada, token)).body).toEqual({ ...ada, token });
  expect([await statusWith(ada.token), await statusWith(token)]).toEqual([401, 200]);
});

test('of two replacements at once, the one that is acknowledged is the one that works', async () => {
  const { api, ada, statusWith } = await withAda();
  const answers = await Promise.all([1, 2].map(() => api.call('POST', '/api/players/me/token', { as: ada })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
  expect(await statusWith(answers.find(({ status }) => status === 200).body.token)).toBe(200);
});

test("a new token that is short, or is anyone's already, is refused and changes nothing", async () => {
  const { api, ada, replace, statusWith } = await withAda();
  expectProblem(await replace(ada, 'hunter2'), 400, 'invalid-request', '32 random bytes');
  for (const { token } of [ada, await api.newPlayer('Ben')])
    expectProblem(await replace(ada, token), 400, 'invalid-request', 'in use');
  expect(await statusWith(ada.token)).toBe(200);
});

test('the cookie gives the token back, and does nothing else', async () => {
  const { api, ada, keepCookie, restore } = await withAda();
  const cookie = await keepCookie(ada);
  expect(cookie.split('; ').slice(1).sort()).toEqual([
    'HttpOnly',
    'Max-Age=34560000',
    'Path=/api/players/restore',
    'SameSite=Strict',
  ]);
  expect((await restore(cookie)).body).toEqual(ada);
  expectProblem(await api.get('/api/players/me', { headers: { cookie: cookie.split(';')[0] } }), 401, 'unauthorized');
  expect((await api.call('POST', '/api/players/restore')).status).toBe(204);
});

test('the cookie is Secure behind a proxy that speaks HTTPS', async () => {
  const { ada, keepCookie } = await withAda({ trustProxy: true });
  expect(await keepCookie(ada, { 'x-forwarded-proto': 'https' })).toContain('; Secure');
});

test('a cookie stops working with its token, and goes with its player', async () => {
  const { api, ada, keepCookie, restore, replace } = await withAda();
  const cookie = await keepCookie(ada);
  const { body: renewed, headers: given } = await replace(ada, newToken());
  expect((await restore(given['set-cookie'])).body).toEqual(renewed);
  expectProblem(await restore(cookie), 401, 'unauthorized', 'replaced');
  const { headers } = await api.call('DELETE', '/api/players/me', { as: renewed });
  expect(headers['set-cookie']).toMatch(/^out-of-order-key-80=; Max-Age=0; Path=\/api\/players\/restore/);
});

test("a server on another port of the host leaves this one's cookie alone", async () => {
  const { api, ada, keepCookie } = await withAda();
  const [cookie] = (await keepCookie(ada, { host: 'office.test:3000' })).split(';');
  const restoreAt = (host) => api.call('POST', '/api/players/restore', { headers: { host, cookie } });
  expect([(await restoreAt('office.test:3001')).status, (await restoreAt('office.test:3000')).status]).toEqual([
    204, 200,
  ]);
});
