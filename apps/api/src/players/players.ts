import { createHash, randomBytes } from 'node:crypto';
import type { NewPlayer, Player } from '@out-of-order/protocol';
import { type Database, isMissingRow, isUniqueViolation } from '../database/open.ts';
import { ApiProblem, orProblem } from '../http/problem.ts';
import { newId } from '../ids.ts';
import type { Services } from '../services.ts';
import { makeUpName } from './made-up-name.ts';
import { type CheckedName, checkName } from './names.ts';

export const PUBLIC_FIELDS = { id: true, name: true } as const;
const NAMING_ATTEMPTS = 20;

export async function createPlayer(services: Services, typedName: string | undefined): Promise<NewPlayer> {
  if (typedName !== undefined) return insertPlayer(services, typedName);
  for (let attempt = 0; ; attempt++) {
    try {
      return await insertPlayer(services, makeUpName(attempt));
    } catch (error) {
      if (!(error instanceof ApiProblem) || attempt === NAMING_ATTEMPTS) throw error;
    }
  }
}

export async function findByToken(database: Database, token: string): Promise<Player> {
  const player = await database.player.findUnique({ where: { tokenHash: hashToken(token) }, select: PUBLIC_FIELDS });
  if (!player) throw unknownPlayer();
  return player;
}

export function renamePlayer(database: Database, id: string, typedName: string): Promise<Player> {
  return writeName(typedName, (data) =>
    database.player.update({ where: { id }, data, select: PUBLIC_FIELDS }).catch(explainDeletedPlayer),
  );
}

/** Their tickets, runs and board entries go with them. */
export async function deletePlayer(database: Database, id: string): Promise<void> {
  await database.player.deleteMany({ where: { id } });
}

/** For a write on behalf of a player, who may have been deleted since the request began. */
export function explainDeletedPlayer(error: unknown): never {
  throw isMissingRow(error) ? unknownPlayer() : error;
}

async function insertPlayer({ database, clock }: Services, typedName: string): Promise<NewPlayer> {
  const token = randomBytes(32).toString('base64url');
  const player = await writeName(typedName, (name) =>
    database.player.create({
      data: { id: newId(), ...name, tokenHash: hashToken(token), createdAt: clock() },
      select: PUBLIC_FIELDS,
    }),
  );
  return { ...player, token };
}

async function writeName(typedName: string, write: (name: CheckedName) => Promise<Player>): Promise<Player> {
  const { name, caseKey, lookKey } = orProblem(checkName(typedName), 'invalid-request', 'name');
  try {
    return await write({ name, caseKey, lookKey });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new ApiProblem('name-taken', `Someone already has the name "${name}", or one that looks just like it.`);
  }
}

/** A token has 256 random bits, so a fast hash is as good as a slow one. */
function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function unknownPlayer(): ApiProblem {
  return new ApiProblem('unauthorized', 'This server does not know that token. POST /api/players makes a new player.');
}
