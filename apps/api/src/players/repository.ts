import { AnyLook, type Look, type Player, type ShownPlayer, searchFormOf } from '@out-of-order/protocol';
import type { Queries, Reads } from '../database/database.ts';
import { fingerprintsOf } from '../names/fingerprints.ts';
import type { CheckedName } from '../names/names.ts';

const PUBLIC_FIELDS = { id: true, name: true } as const;
export const SHOWN_FIELDS = { ...PUBLIC_FIELDS, look: true } as const;

export type Account = Player & { readonly banned: boolean };

export function asShown({ id, name, look }: Player & { readonly look: string | null }): ShownPlayer {
  return { id, name, ...(look !== null && { look: AnyLook.parse(JSON.parse(look)) }) };
}

export async function findPlayer(
  { player }: Reads,
  id: string,
): Promise<(Account & ShownPlayer & { createdAt: Date }) | null> {
  const found = await player.findUnique({ where: { id }, select: { ...SHOWN_FIELDS, createdAt: true, banned: true } });
  return found && { ...asShown(found), createdAt: found.createdAt, banned: found.banned };
}

export async function updateLook({ player }: Queries, id: string, look: Look): Promise<ShownPlayer> {
  return asShown(await player.update({ where: { id }, data: { look: JSON.stringify(look) }, select: SHOWN_FIELDS }));
}

/** A hash is that of a player's own token, or else of one of their devices'. */
export async function findByTokenHashes(
  { player, deviceToken }: Reads,
  hashes: string[],
): Promise<(Account & { tokenHash: string })[]> {
  const select = { ...PUBLIC_FIELDS, banned: true } as const;
  const own = await player.findMany({ where: { tokenHash: { in: hashes } }, select: { ...select, tokenHash: true } });
  const others = hashes.filter((hash) => !own.some(({ tokenHash }) => tokenHash === hash));
  if (others.length === 0) return own;
  const devices = await deviceToken.findMany({ where: { tokenHash: { in: others } }, include: { player: { select } } });
  // A player who is deleted between the two statements is missing.
  return [...own, ...devices.flatMap(({ tokenHash, player: found }) => (found ? { ...found, tokenHash } : []))];
}

/** In the order of their names. A name that has nothing to search by is found only whole. */
export async function findByName({ player }: Reads, typed: string, take: number): Promise<ShownPlayer[]> {
  const prefix = searchFormOf(typed);
  const where = prefix
    ? { searchName: { gte: prefix, lt: `${prefix}\u{10ffff}` } }
    : { caseFingerprint: fingerprintsOf(typed).caseFingerprint };
  const found = await player.findMany({
    where: { ...where, banned: false },
    select: SHOWN_FIELDS,
    orderBy: { searchName: 'asc' },
    take,
  });
  return found.map(asShown);
}

export function insertPlayer(
  { player }: Queries,
  data: CheckedName & { id: string; tokenHash: string; createdAt: Date },
): Promise<Player> {
  return player.create({ data: { ...data, searchName: searchFormOf(data.name) }, select: PUBLIC_FIELDS });
}

export function updateName({ player }: Queries, id: string, name: CheckedName): Promise<Player> {
  const data = { ...name, searchName: searchFormOf(name.name) };
  return player.update({ where: { id }, data, select: PUBLIC_FIELDS });
}

/** Leaves a player with this token alone. */
export async function updateTokenHash({ player, deviceToken }: Queries, id: string, tokenHash: string): Promise<void> {
  await player.update({ where: { id }, data: { tokenHash } });
  await deviceToken.deleteMany({ where: { playerId: id } });
}

/** Past the most that a player may have, the oldest goes. */
export async function insertDeviceToken(
  { deviceToken }: Queries,
  data: { tokenHash: string; playerId: string; createdAt: Date },
  most: number,
): Promise<void> {
  const where = { playerId: data.playerId };
  const oldest = await deviceToken.findMany({ where, orderBy: { createdAt: 'desc' }, skip: most - 1 });
  await deviceToken.deleteMany({ where: { tokenHash: { in: oldest.map(({ tokenHash }) => tokenHash) } } });
  await deviceToken.create({ data });
}
