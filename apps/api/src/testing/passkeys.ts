/** Adds a passkey to a player through the API, and gives the answer. */
export async function addPasskey(api, as, authenticator, { label, ...lies } = {}) {
  const options = await api.call('POST', '/api/players/me/passkeys/options', { as });
  if (options.status !== 200) return options;
  const body = { credential: authenticator.create(options.body, lies), label };
  return api.call('POST', '/api/players/me/passkeys', { as, body });
}

export async function signIn(api, authenticator, lies) {
  const options = (await api.call('POST', '/api/sign-in/options')).body;
  return api.call('POST', '/api/sign-in', { body: { credential: authenticator.get(options, lies) } });
}
