import { NewPlayer, Passkey, PasskeyList, PasskeyOptions, type Player } from '@out-of-order/protocol';
import {
  type PublicKeyCredentialCreationOptionsJSON,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser';
import * as z from 'zod/mini';
import { pathOf } from './api.ts';
import type { Online } from './online.ts';

type Parts = Pick<Online, 'api' | 'account'>;

const OWN = '/players/me/passkeys';

/** Browsers allow them over HTTPS on a domain, and on localhost. */
export function canUsePasskeys(): boolean {
  return isSecureContext && 'PublicKeyCredential' in globalThis && !/^[\d.]+$|^\[/.test(location.hostname);
}

export async function listPasskeys({ api, account }: Parts): Promise<Passkey[]> {
  return (await account.asPlayer((token) => api.request(OWN, PasskeyList, { token }))).passkeys;
}

export async function addPasskey({ api, account }: Parts): Promise<Passkey> {
  const options = await account.asPlayer((token) =>
    api.request(`${OWN}/options`, PasskeyOptions, { method: 'POST', token }),
  );
  const credential = await startRegistration({
    optionsJSON: options as unknown as PublicKeyCredentialCreationOptionsJSON,
  });
  const body = { credential, label: nameDevice() };
  return account.asPlayer((token) => api.request(OWN, Passkey, { method: 'POST', token, body }));
}

export function removePasskey({ api, account }: Parts, id: string): Promise<undefined> {
  return account.asPlayer((token) => api.request(OWN + pathOf([id]), z.undefined(), { method: 'DELETE', token }));
}

/** Makes this browser the passkey's player. */
export async function signInWithPasskey({ api, account }: Parts): Promise<Player> {
  const optionsJSON = await api.request('/sign-in/options', PasskeyOptions, { method: 'POST' });
  const body = { credential: await startAuthentication({ optionsJSON }) };
  const player = await api.request('/sign-in', NewPlayer, { method: 'POST', body });
  account.become(player);
  return player;
}

/** Only to tell a player's passkeys apart. */
function nameDevice(): string {
  const names = {
    iPhone: 'iPhone',
    iPad: 'iPad',
    Android: 'Android',
    CrOS: 'ChromeOS',
    Windows: 'Windows',
    Macintosh: 'Mac',
    Linux: 'Linux',
  };
  return Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1] ?? '';
}
