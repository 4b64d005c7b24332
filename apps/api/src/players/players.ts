import type { NewPlayer, Player } from '@out-of-order/protocol';
import type { Database } from '../database/database.ts';
import { isMissingRow, isUniqueViolation } from '../database/errors.ts';
import { ApiProblem, orProblem } from '../http/problem.ts';
import { createBatchLoader } from '../lib/batching.ts';
import { newId } from '../lib/ids.ts';
import { makeUpName } from '../names/made-up-name.ts';
import { type CheckedName, checkName } from '../names/names.ts';
import type { Services } from '../services.ts';
import { hashToken, newToken } from './tokens.ts';

export const PUBLIC_FIELDS = { id: true, name: true } as const;
const NAMING_ATTEMPTS = 20;

export type Account = Player & { readonly banned: boolean };

export function createPlayer(services: Services, typedName: string | undefined): Promise<NewPlayer> {
  return withName(typedName, (name) => insertPlayer(services, name));
}

/** Uses the name that was typed, or else tries made-up ones until one is free. */
export async function withName<Result>(
  typedName: string | undefined,
  use: (name: string) => Promise<Result>,
): Promise<Result> {
  if (typedName !== undefined) return use(typedName);
  for (let attempt = 0; ; attempt++) {
    try {
      return await use(makeUpName(attempt));
    } catch (error) {
      if (!(error instanceof ApiProblem) || attempt === NAMING_ATTEMPTS) throw error;
    }
  }
}

export function createTokenFinder({ tables }: Database): (token: string) => Promise<Account | undefined> {
  const findByHash = createBatchLoader<Account & { tokenHash: string }>(
    ({ tokenHash }) => tokenHash,
    (hashes) =>
      tables.player.findMany({
        where: { tokenHash: { in: hashes } },
        select: { ...PUBLIC_FIELDS, banned: true, tokenHash: true },
      }),
  );
  return async (token) => {
    const found = await findByHash(hashToken(token));
    return found && { id: found.id, name: found.name, banned: found.banned };
  };
}

/** Of two requests with the same old token only the first succeeds, so no token is handed out and then overwritten. */
export async function replaceToken(database: Database, oldToken: string, token: string): Promise<void> {
  const inUse = new ApiProblem('invalid-request', 'newToken: it is in use. Make a new one from random bytes.');
  if (token === oldToken) throw inUse;
  const { count } = await database
    .change(({ player }) =>
      player.updateMany({ where: { tokenHash: hashToken(oldToken) }, data: { tokenHash: hashToken(token) } }),
    )
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? inUse : error;
    });
  if (count === 0) throw unknownPlayer();
}

export function renamePlayer(database: Database, id: string, typedName: string): Promise<Player> {
  return writeName(typedName, (data) =>
    database
      .change(({ player }) => player.update({ where: { id }, data, select: PUBLIC_FIELDS }))
      .catch(explainDeletedPlayer),
  );
}

/** For a write on behalf of a player, who may have been deleted since the request began. */
export function explainDeletedPlayer(error: unknown): never {
  throw isMissingRow(error) ? unknownPlayer() : error;
}

async function insertPlayer({ database, clock }: Services, typedName: string): Promise<NewPlayer> {
  const token = newToken();
  const player = await writeName(typedName, (name) =>
    database.change((queries) =>
      queries.player.create({
        data: { id: newId(), ...name, tokenHash: hashToken(token), createdAt: clock() },
        select: PUBLIC_FIELDS,
      }),
    ),
  );
  return { ...player, token };
}

async function writeName(typedName: string, write: (name: CheckedName) => Promise<Player>): Promise<Player> {
  const { name, caseFingerprint, lookFingerprint } = orProblem(checkName(typedName), 'invalid-request', 'name');
  try {
    return await write({ name, caseFingerprint, lookFingerprint });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new ApiProblem('name-taken', `Someone already has the name "${name}", or one that looks just like it.`);
  }
}

export function unknownPlayer(): ApiProblem {
  return new ApiProblem('unauthorized', 'This server does not know that token. POST /api/players makes a new player.');
}

export function bannedPlayer(): ApiProblem {
  return new ApiProblem('banned', 'Whoever runs this server has banned this player.');
}

/** For a request that failed, perhaps because its player was deleted or banned while it was under way. */
export async function expectGoodStanding({ tables }: Database, id: string): Promise<void> {
  const player = await tables.player.findUnique({ where: { id }, select: { banned: true } });
  if (!player) throw unknownPlayer();
  if (player.banned) throw bannedPlayer();
}
