import { DAY_MS, PASSKEY_LIMITS } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { cleanUp } from '../maintenance/clean-up.ts';
import { Authenticator } from '../testing/authenticator.ts';
import { expectProblem, startApi } from '../testing/harness.ts';
import { tally } from '../testing/leagues.ts';
import { addPasskey, signIn } from '../testing/passkeys.ts';

async function withPasskey(options, origin) {
  const api = await startApi(options);
  const [ada, authenticator] = [await api.newPlayer('Ada'), new Authenticator(origin)];
  const passkey = (await addPasskey(api, ada, authenticator, { label: 'Work\0\nlaptop' })).body;
  const works = async (as) => (await api.get('/api/players/me', { as })).status === 200;
  return { api, ada, authenticator, passkey, works };
}

test('signing in signs nobody out, and replacing the key on any device signs out all the others', async () => {
  const { api, ada, authenticator, works } = await withPasskey();
  const [phone, tablet] = [(await signIn(api, authenticator)).body, (await signIn(api, authenticator)).body];
  expect(phone).toMatchObject({ id: ada.id, name: 'Ada' });
  expect(await Promise.all([ada, phone, tablet].map(works))).toEqual([true, true, true]);
  expect((await api.score(phone, 30)).rank).toBe(1);

  const replace = (as, newToken) => api.call('POST', '/api/players/me/token', { as, body: { newToken } });
  expectProblem(await replace(await api.newPlayer(), tablet.token), 400, 'invalid-request', 'in use');
  const answers = await Promise.all([replace(phone), replace(tablet)]);
  expect(tally(answers)).toEqual({ 200: 1, unauthorized: 1 });
  const fresh = answers.find(({ status }) => status === 200).body;
  expect(await Promise.all([ada, phone, tablet, fresh].map(works))).toEqual([false, false, false, true]);
  expect(await works((await signIn(api, authenticator)).body)).toBe(true);
});

test('passkeys are listed, exported and removed by their player alone, and go with the player', async () => {
  const { api, ada, authenticator, passkey, works } = await withPasskey();
  const phone = (await signIn(api, authenticator)).body;
  const listed = [{ ...passkey, label: 'Work laptop', usedAt: api.clock().toISOString() }];
  expect((await api.get('/api/players/me/passkeys', { as: phone })).body.passkeys).toEqual(listed);
  expect((await api.get('/api/players/me/export', { as: ada })).body).toMatchObject({
    passkeys: listed,
    passkeySignIns: [{}],
  });

  const remove = (as) => api.call('DELETE', `/api/players/me/passkeys/${passkey.id}`, { as });
  expectProblem(await remove(await api.newPlayer()), 404, 'not-found');
  expect((await remove(phone)).status).toBe(204);
  expectProblem(await signIn(api, authenticator), 404, 'not-found', 'removed');
  expect(await works(phone)).toBe(true);

  await addPasskey(api, ada, authenticator);
  await api.call('DELETE', '/api/players/me', { as: phone });
  expect([await api.tables.passkey.count(), await api.tables.deviceToken.count()]).toEqual([0, 0]);
});

test('an answer counts once, in time, from this site, with the right signature, on any server', async () => {
  const { api, authenticator } = await withPasskey();
  const other = await startApi({ location: api.location });
  const answer = async () => authenticator.get((await api.call('POST', '/api/sign-in/options')).body);
  const send = (credential, server = api) => server.call('POST', '/api/sign-in', { body: { credential } });

  const once = await answer();
  expect(tally(await Promise.all([send(once, other), send(once), send(once, other)]))).toEqual({
    200: 1,
    'invalid-passkey': 2,
  });
  for (const lies of [
    { origin: 'https://elsewhere.example' },
    { challenge: 'AAAA' },
    { challenge: { not: '' } },
    { challenge: '\0' },
  ])
    expectProblem(await signIn(api, authenticator, lies), 422, 'invalid-passkey');
  const forged = await answer();
  expectProblem(
    await send({ ...forged, response: { ...forged.response, signature: once.response.signature } }),
    422,
    'invalid-passkey',
    'signature',
  );
  expectProblem(
    await send({ ...once, response: { ...once.response, clientDataJSON: 'AAAA' } }),
    422,
    'invalid-passkey',
  );
  expectProblem(await signIn(api, authenticator, { origin: 'https://timeout.example' }), 422, 'invalid-passkey');
  const late = await answer();
  api.pass(5 * 60_000);
  expectProblem(await send(late), 422, 'invalid-passkey');
  await answer();
  expect(await api.tables.passkeyChallenge.count()).toBe(1);
});

test("adding is safe to repeat, and refuses another's challenge, another's passkey, and certificates", async () => {
  const { api, ada, authenticator } = await withPasskey();
  const ben = await api.newPlayer('Ben');
  const options = (await api.call('POST', '/api/players/me/passkeys/options', { as: ada })).body;
  const body = { credential: new Authenticator().create(options) };
  const add = (as) => api.call('POST', '/api/players/me/passkeys', { as, body });
  expectProblem(await add(ben), 422, 'invalid-passkey');
  expect((await add(ada)).body).toEqual((await add(ada)).body);
  expectProblem(await addPasskey(api, ben, authenticator), 422, 'invalid-passkey', 'in use');
  const attested = { fmt: 'packed', attStmt: new Map([['x5c', [new Uint8Array(1)]]]) };
  expectProblem(await addPasskey(api, ben, new Authenticator(), attested), 422, 'invalid-passkey', 'ask for none');
  expect(await api.tables.passkey.count()).toBe(2);
});

test('passkeys and devices are limited', async () => {
  const { api, ada, authenticator, works } = await withPasskey();
  const added = await Promise.all(Array.from({ length: 12 }, () => addPasskey(api, ada, new Authenticator())));
  expect(tally(added)).toEqual({ 201: PASSKEY_LIMITS.perPlayer - 1, 'limit-reached': 3 });
  const devices = [];
  while (devices.length <= PASSKEY_LIMITS.devices) {
    api.pass(1);
    devices.push((await signIn(api, authenticator)).body);
  }
  expect(await Promise.all([ada, devices[0], devices[1]].map(works))).toEqual([true, false, true]);
});

test('they belong to the public address, and a bare IP address has none', async () => {
  const origin = 'https://games.example.com';
  const { api, authenticator } = await withPasskey({ config: { publicUrl: origin } }, origin);
  expect((await signIn(api, authenticator)).status).toBe(200);
  expectProblem(await signIn(api, authenticator, { origin: 'http://games.example.com' }), 422, 'invalid-passkey');
  const bare = await startApi();
  for (const host of ['192.0.2.7:3000', '[2001:db8::1]'])
    expectProblem(
      await bare.call('POST', '/api/sign-in/options', { headers: { host } }),
      409,
      'no-passkeys-here',
      'HTTPS',
    );
});

test('the clean-up keeps a player who has nothing but a passkey', async () => {
  const { api, ada, works } = await withPasskey();
  await api.newPlayer('Idle');
  api.pass(100 * DAY_MS);
  expect([(await cleanUp(api.database, api.clock(), undefined)).players, await works(ada)]).toEqual([1, true]);
});
