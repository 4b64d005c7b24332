import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const sha256 = (data) => createHash('sha256').update(data).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');
const FLAGS = { present: 0x01, verified: 0x04, hasCredential: 0x40 };

/** One passkey, and the browser around it, which a test can make lie. The browser tests use Chromium's own. */
export class Authenticator {
  #id = randomBytes(32);
  #keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  #origin;

  constructor(origin = 'http://localhost') {
    this.#origin = origin;
  }

  create({ challenge, rp }, { fmt = 'none', attStmt = new Map(), ...lies } = {}) {
    const { x, y } = this.#keys.publicKey.export({ format: 'jwk' });
    const bytes = (coordinate) => new Uint8Array(Buffer.from(coordinate, 'base64url'));
    const publicKey = isoCBOR.encode(
      new Map([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, bytes(x)],
        [-3, bytes(y)],
      ]),
    );
    const credential = [Buffer.alloc(16), Buffer.from([0, this.#id.length]), this.#id, publicKey];
    const authData = new Uint8Array(Buffer.concat([dataFor(rp.id, FLAGS.hasCredential), ...credential]));
    return this.#credential({
      clientDataJSON: text(JSON.stringify({ type: 'webauthn.create', challenge, origin: this.#origin, ...lies })),
      attestationObject: text(isoCBOR.encode(new Map(Object.entries({ fmt, attStmt, authData })))),
    });
  }

  get({ challenge, rpId }, lies = {}) {
    const client = JSON.stringify({ type: 'webauthn.get', challenge, origin: this.#origin, ...lies });
    const data = dataFor(rpId, 0);
    const signature = sign('sha256', Buffer.concat([data, sha256(client)]), this.#keys.privateKey);
    return this.#credential({
      clientDataJSON: text(client),
      authenticatorData: text(data),
      signature: text(signature),
    });
  }

  #credential(response) {
    return { id: text(this.#id), rawId: text(this.#id), type: 'public-key', response };
  }
}

/** Its count of signatures stays 0, as that of a passkey which is synced between devices does. */
function dataFor(rpId, flags) {
  return Buffer.concat([sha256(rpId), Buffer.from([FLAGS.present | FLAGS.verified | flags]), Buffer.alloc(4)]);
}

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
