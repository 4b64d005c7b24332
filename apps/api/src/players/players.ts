import {
  type NewPlayer,
  type NewPlayerRequest,
  type Player,
  type PlayerList,
  SEARCH_LIMITS,
  type ShownPlayer,
} from '@out-of-order/protocol';
import type { Database, Reads } from '../database/database.ts';
import { isMissingRow, isUniqueViolation } from '../database/errors.ts';
import { createBatchLoader } from '../lib/batching.ts';
import { DomainError, orThrow } from '../lib/errors.ts';
import { newId } from '../lib/ids.ts';
import { makeUpName } from '../names/made-up-name.ts';
import { type CheckedName, checkName } from '../names/names.ts';
import {
  type Account,
  findByName,
  findByTokenHashes,
  findPlayer,
  insertPlayer,
  updateName,
  updateTokenHash,
} from './repository.ts';
import { hashToken, newToken } from './tokens.ts';

const NAMING_ATTEMPTS = 20;

export class PlayerError extends DomainError<
  'unknown-token' | 'token-in-use' | 'banned' | 'people-only' | 'not-found' | 'invalid-name' | 'name-taken'
> {}

export const unknownToken = (): PlayerError =>
  new PlayerError('unknown-token', 'This server does not know that token.');
export const bannedPlayer = (): PlayerError =>
  new PlayerError('banned', 'Whoever runs this server has banned this player.');
export const peopleOnly = (): PlayerError =>
  new PlayerError('people-only', 'Rooms, leagues and tournaments are for people, and this player is a bot.');
export const noSuchPlayer = (id: string): PlayerError => new PlayerError('not-found', `There is no player "${id}".`);

/** Without a name, one is made up. */
export async function createPlayer(
  database: Database,
  { name: typedName, bot = false }: NewPlayerRequest,
  now: Date,
): Promise<NewPlayer> {
  const token = newToken();
  const player = await saveName(typedName, (name) =>
    database.change((queries) =>
      insertPlayer(queries, { id: newId(), ...name, bot, tokenHash: hashToken(token), createdAt: now }),
    ),
  );
  return { ...player, token };
}

/** Without a name, one is made up. */
export function renamePlayer(database: Database, id: string, typedName: string | undefined): Promise<Player> {
  return saveName(typedName, (name) =>
    database.change((queries) => updateName(queries, id, name)).catch(explainDeletedPlayer),
  );
}

type Save = (name: CheckedName) => Promise<Player>;

/** Saves the name that was typed, or else tries made-up ones until one is free. */
async function saveName(typedName: string | undefined, save: Save): Promise<Player> {
  if (typedName !== undefined) return checkAndSave(typedName, save);
  for (let attempt = 0; ; attempt++) {
    try {
      return await checkAndSave(makeUpName(attempt), save);
    } catch (error) {
      if (!(error instanceof PlayerError) || attempt === NAMING_ATTEMPTS) throw error;
    }
  }
}

async function checkAndSave(typedName: string, save: Save): Promise<Player> {
  const { name, caseFingerprint, lookFingerprint } = orThrow(
    checkName(typedName),
    (message) => new PlayerError('invalid-name', `name: ${message}`),
  );
  try {
    return await save({ name, caseFingerprint, lookFingerprint });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new PlayerError('name-taken', `Someone already has the name "${name}", or one that looks just like it.`);
  }
}

/** Gives a token's owner. */
export type Authenticate = (token: string) => Promise<Account | undefined>;

export function createAuthenticator({ direct }: Database): Authenticate {
  const findByHash = createBatchLoader<Account & { tokenHash: string }>(
    ({ tokenHash }) => tokenHash,
    (hashes) => findByTokenHashes(direct.tables, hashes),
  );
  return (token) => findByHash(hashToken(token));
}

/**
 * Signs every other device out. Of two requests with a player's tokens only the first succeeds, so no token is handed out
 * and then overwritten.
 */
export function replaceToken(database: Database, oldToken: string, token: string): Promise<void> {
  const inUse = new PlayerError('token-in-use', 'newToken: it is in use. Make a new one from random bytes.');
  const [oldHash, newHash] = [hashToken(oldToken), hashToken(token)];
  return database
    .write(async (queries) => {
      const holders = await findByTokenHashes(queries, [oldHash, newHash]);
      const player = holders.find(({ tokenHash }) => tokenHash === oldHash);
      if (!player) throw unknownToken();
      if (holders.some(({ tokenHash }) => tokenHash === newHash)) throw inUse;
      await updateTokenHash(queries, player.id, newHash);
    })
    .catch(explainDeletedPlayer);
}

export async function searchPlayers({ tables }: Database, typed: string): Promise<PlayerList> {
  return { players: await findByName(tables, typed, SEARCH_LIMITS.found) };
}

/** To everyone else, a banned player does not exist. */
export async function readShownPlayer(queries: Reads, id: string): Promise<ShownPlayer> {
  const player = await findPlayer(queries, id);
  if (!player || player.banned) throw noSuchPlayer(id);
  const { name, bot, look } = player;
  return { id, name, ...(bot && { bot }), ...(look && { look }) };
}

/** For a write on behalf of a player, who may have been deleted since the request began. */
export function explainDeletedPlayer(error: unknown): never {
  throw isMissingRow(error) ? unknownToken() : error;
}

/** For a request that failed, perhaps because its player was deleted or banned while it was under way. */
export async function expectGoodStanding({ tables }: Database, id: string): Promise<void> {
  const player = await findPlayer(tables, id);
  if (!player) throw unknownToken();
  if (player.banned) throw bannedPlayer();
}

/** The owner of a token, as others see them, if they may play in a room. */
export async function identifyPlayer(
  database: Database,
  authenticate: Authenticate,
  token: string,
): Promise<ShownPlayer> {
  const account = await authenticate(token);
  if (!account) throw unknownToken();
  if (account.banned) throw bannedPlayer();
  if (account.bot) throw peopleOnly();
  return readShownPlayer(database.tables, account.id);
}
