import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const sha256 = (data: string): Buffer => createHash('sha256').update(data).digest();
const text = (bytes: string | Uint8Array): string => Buffer.from(bytes).toString('base64url');
const FLAGS = { present: 0x01, verified: 0x04, hasCredential: 0x40 };

/** One passkey, and the browser around it, which a test can make lie. The browser tests use Chromium's own. */
export class Authenticator {
  readonly #id = randomBytes(32);
  readonly #keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  readonly #origin: string;

  constructor(origin = 'http://localhost') {
    this.#origin = origin;
  }

  create(
    { challenge, rp }: { challenge: string; rp: { id: string } },
    { fmt = 'none', attStmt = new Map(), ...lies } = {},
  ): object {
    const { x, y } = this.#keys.publicKey.export({ format: 'jwk' });
    const bytes = (coordinate = ''): Uint8Array => new Uint8Array(Buffer.from(coordinate, 'base64url'));
    const publicKey = isoCBOR.encode(
      new Map<number, number | Uint8Array>([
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

  get({ challenge, rpId }: { challenge: string; rpId: string }, lies = {}): object {
    const client = JSON.stringify({ type: 'webauthn.get', challenge, origin: this.#origin, ...lies });
    const data = dataFor(rpId, 0);
    const signature = sign('sha256', Buffer.concat([data, sha256(client)]), this.#keys.privateKey);
    return this.#credential({
      clientDataJSON: text(client),
      authenticatorData: text(data),
      signature: text(signature),
    });
  }

  #credential(response: object): object {
    return { id: text(this.#id), rawId: text(this.#id), type: 'public-key', response };
  }
}

/** Its count of signatures stays 0, as that of a passkey which is synced between devices does. */
function dataFor(rpId: string, flags: number): Buffer {
  return Buffer.concat([sha256(rpId), Buffer.from([FLAGS.present | FLAGS.verified | flags]), Buffer.alloc(4)]);
}
