import { isIP } from 'node:net';
import {
  type NewPasskeyRequest,
  type NewPlayer,
  PASSKEY_LIMITS,
  type Passkey,
  type Player,
  type SignInRequest,
} from '@out-of-order/protocol';
import type { Database, PasskeyRow } from '../database/database.ts';
import { DomainError, messageOf } from '../lib/errors.ts';
import { idFrom } from '../lib/ids.ts';
import { plainLine } from '../lib/plain-line.ts';
import { explainDeletedPlayer } from '../players/players.ts';
import { insertDeviceToken } from '../players/repository.ts';
import { hashToken, newToken } from '../players/tokens.ts';

export class PasskeyError extends DomainError<'wrong-address' | 'invalid' | 'not-found' | 'too-many'> {}

/** Time to find a phone, and to scan a code with it. */
const CHALLENGE_MS = 5 * 60 * 1000;
const NOBODY = '';

/** It takes longer to load than Fastify, and many servers never see a passkey. */
const loadLibrary = (): Promise<typeof import('@simplewebauthn/server')> => import('@simplewebauthn/server');

type Options = { readonly challenge: string };
type Expectations = { expectedChallenge(signed: unknown): boolean; readonly requireUserVerification: boolean };

/** The domain that passkeys are made for, and the origin whose pages may use them. */
export interface Site {
  readonly expectedRPID: string;
  readonly expectedOrigin: string[];
}

/** Browsers allow passkeys over HTTPS on a domain, and on localhost. */
export function siteAt(origin: string): Site {
  const { host, hostname } = new URL(origin);
  if (isIP(hostname.replace(/^\[|\]$/g, '')))
    throw new PasskeyError('wrong-address', `Passkeys need HTTPS on a domain, or localhost, and this is ${hostname}.`);
  // A proxy may have taken HTTPS off, so the request's own scheme says nothing.
  const schemes = /(^|\.)localhost$/.test(hostname) ? ['https', 'http'] : ['https'];
  return { expectedRPID: hostname, expectedOrigin: schemes.map((scheme) => `${scheme}://${host}`) };
}

/** A passkey gets a player a token on any device. The server keeps only its public key. */
export class Passkeys {
  readonly #database: Database;
  readonly #clock: () => Date;

  constructor(database: Database, clock: () => Date) {
    this.#database = database;
    this.#clock = clock;
  }

  async list(playerId: string): Promise<Passkey[]> {
    return (await this.#rowsOf(playerId)).map(asListed);
  }

  async beginAdding({ id, name }: Player, site: Site): Promise<Options> {
    const held = await this.#rowsOf(id);
    expectRoom(held.length);
    const { generateRegistrationOptions } = await loadLibrary();
    const options = await generateRegistrationOptions({
      rpName: 'Out of Order',
      rpID: site.expectedRPID,
      userID: new TextEncoder().encode(id),
      userName: name,
      userDisplayName: name,
      timeout: CHALLENGE_MS,
      excludeCredentials: held.map(({ credentialId }) => ({ id: credentialId })),
      // Signing in asks for no name, so the authenticator must be able to offer the passkey by itself.
      authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
    });
    return this.#remember(options, id);
  }

  /** Sending the same credential again, after a lost answer, gives the same passkey. */
  async add(playerId: string, { credential, label = '' }: NewPasskeyRequest, site: Site): Promise<Passkey> {
    const added = (await this.#rowsOf(playerId)).find(({ credentialId }) => credentialId === credential.id);
    if (added) return asListed(added);
    const { verifyRegistrationResponse } = await loadLibrary();
    const { registrationInfo } = await this.#verify(playerId, async (expectations) => {
      await refuseCertificates(credential.response.attestationObject);
      return verifyRegistrationResponse({
        response: { ...credential, clientExtensionResults: {} },
        ...site,
        ...expectations,
      });
    });
    const { id: credentialId, publicKey, counter } = registrationInfo.credential;
    const data = { id: idFrom(credentialId), playerId, credentialId, publicKey, counter, label: plainLine(label) };
    return this.#database
      .write(async ({ passkey }) => {
        expectRoom(await passkey.count({ where: { playerId } }));
        if (await passkey.findUnique({ where: { id: data.id } }))
          throw new PasskeyError('invalid', 'That passkey is in use already.');
        return asListed(await passkey.create({ data: { ...data, createdAt: this.#clock() } }));
      })
      .catch(explainDeletedPlayer);
  }

  /** Devices that have signed in with it stay signed in, since one of them may be the player's only one. */
  async remove(playerId: string, id: string): Promise<void> {
    const { count } = await this.#database.change(({ passkey }) => passkey.deleteMany({ where: { id, playerId } }));
    if (count === 0) throw new PasskeyError('not-found', `You have no passkey "${id}".`);
  }

  async beginSignIn(site: Site): Promise<Options> {
    const { generateAuthenticationOptions } = await loadLibrary();
    const options = await generateAuthenticationOptions({ rpID: site.expectedRPID, timeout: CHALLENGE_MS });
    return this.#remember(options, NOBODY);
  }

  /** The device gets a token of its own, so no other is signed out. */
  async signIn({ credential }: SignInRequest, site: Site): Promise<NewPlayer> {
    const unknown = new PasskeyError('not-found', 'This server does not know that passkey. It may have been removed.');
    const id = idFrom(credential.id);
    const stored = await this.#database.tables.passkey.findUnique({ where: { id } });
    if (!stored) throw unknown;
    const { verifyAuthenticationResponse } = await loadLibrary();
    const { authenticationInfo } = await this.#verify(NOBODY, (expectations) =>
      verifyAuthenticationResponse({
        response: { ...credential, clientExtensionResults: {} },
        credential: { id: stored.credentialId, publicKey: stored.publicKey, counter: Number(stored.counter) },
        ...site,
        ...expectations,
      }),
    );
    const [token, now, { playerId }] = [newToken(), this.#clock(), stored];
    return this.#database.write(async (queries) => {
      const data = { counter: authenticationInfo.newCounter, usedAt: now };
      if ((await queries.passkey.updateMany({ where: { id }, data })).count === 0) throw unknown;
      await insertDeviceToken(
        queries,
        { tokenHash: hashToken(token), playerId, createdAt: now },
        PASSKEY_LIMITS.devices,
      );
      const { name } = await queries.player.findUniqueOrThrow({ where: { id: playerId } });
      return { id: playerId, name, token };
    });
  }

  #rowsOf(playerId: string): Promise<PasskeyRow[]> {
    return this.#database.tables.passkey.findMany({ where: { playerId }, orderBy: { createdAt: 'asc' } });
  }

  async #remember(options: Options, playerId: string): Promise<Options> {
    const now = this.#clock();
    const data = { challenge: options.challenge, playerId, expiresAt: new Date(now.getTime() + CHALLENGE_MS) };
    await this.#database.change(async ({ passkeyChallenge }) => {
      await passkeyChallenge.deleteMany({ where: { expiresAt: { lte: now } } });
      await passkeyChallenge.create({ data });
    });
    return options;
  }

  /** A challenge is used up by the first answer to it. */
  async #takeChallenge(challenge: string, playerId: string): Promise<void> {
    const where = { challenge, playerId, expiresAt: { gt: this.#clock() } };
    const { count } = await this.#database.change(({ passkeyChallenge }) => passkeyChallenge.deleteMany({ where }));
    if (count === 0) throw new PasskeyError('invalid', 'That took too long, or was sent twice. Try again.');
  }

  /** Runs one of the library's checks, which throws for most faults and answers false for a wrong signature. */
  async #verify<Answer extends { verified: boolean }>(
    playerId: string,
    check: (expectations: Expectations) => Promise<Answer>,
  ): Promise<Answer & { verified: true }> {
    let challenge = '';
    // The library passes on whatever the client's JSON held.
    const expectedChallenge = (signed: unknown): boolean => {
      challenge = String(signed);
      return /^[\w-]{1,64}$/.test(challenge);
    };
    const answer = await check({ expectedChallenge, requireUserVerification: false }).catch((error: unknown) => {
      throw new PasskeyError('invalid', `The passkey was refused. ${messageOf(error).slice(0, 300)}`);
    });
    if (!answer.verified) throw new PasskeyError('invalid', "The passkey's signature is wrong.");
    await this.#takeChallenge(challenge, playerId);
    return { ...answer, verified: true };
  }
}

function asListed({ id, label, createdAt, usedAt }: PasskeyRow): Passkey {
  return { id, label, createdAt: createdAt.toISOString(), usedAt: usedAt?.toISOString() ?? null };
}

function expectRoom(held: number): void {
  if (held >= PASSKEY_LIMITS.perPlayer)
    throw new PasskeyError('too-many', `A player may have ${PASSKEY_LIMITS.perPlayer} passkeys. Remove one first.`);
}

/** The options ask for none. Given certificates, the library would fetch from whatever address they name. */
async function refuseCertificates(attestationObject: string): Promise<void> {
  const { decodeAttestationObject, isoBase64URL } = await import('@simplewebauthn/server/helpers');
  const attestation = decodeAttestationObject(isoBase64URL.toBuffer(attestationObject));
  if (!['none', 'packed'].includes(attestation.get('fmt')) || attestation.get('attStmt').get('x5c'))
    throw new Error('It has certificates, and the options ask for none.');
}
