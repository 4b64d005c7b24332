import { AnyLook, type Look, type Player, type ShownPlayer, searchFormOf } from '@out-of-order/protocol';
import type { PlayerRow, Queries, Reads, SqlReads } from '../database/database.ts';
import { list } from '../database/sql.ts';
import { fingerprintsOf } from '../names/fingerprints.ts';
import type { CheckedName } from '../names/names.ts';

const PUBLIC_FIELDS = { id: true, name: true, bot: true } as const;
export const SHOWN_FIELDS = { ...PUBLIC_FIELDS, look: true } as const;

export type Account = Player & { readonly banned: boolean };

type PublicRow = Pick<PlayerRow, keyof typeof PUBLIC_FIELDS>;
export type ShownRow = Pick<PlayerRow, keyof typeof SHOWN_FIELDS>;

function asPlayer({ id, name, bot }: PublicRow): Player {
  return { id, name, ...(bot && { bot }) };
}

export function asShown({ look, ...player }: ShownRow): ShownPlayer {
  return { ...asPlayer(player), ...(look !== null && { look: AnyLook.parse(JSON.parse(look)) }) };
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
  queries: SqlReads,
  hashes: string[],
): Promise<(Account & { tokenHash: string })[]> {
  const rows = await queries.$queryRaw<(PublicRow & Pick<PlayerRow, 'banned' | 'tokenHash'>)[]>`
    SELECT id, name, bot, banned, "tokenHash" FROM "Player" WHERE "tokenHash" IN (${list(hashes)})
    UNION ALL
    SELECT p.id, p.name, p.bot, p.banned, d."tokenHash" FROM "DeviceToken" d JOIN "Player" p ON p.id = d."playerId"
    WHERE d."tokenHash" IN (${list(hashes)})`;
  return rows.map(({ banned, tokenHash, ...player }) => ({ ...asPlayer(player), banned, tokenHash }));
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

export async function insertPlayer(
  { player }: Queries,
  data: CheckedName & Pick<PlayerRow, 'id' | 'tokenHash' | 'createdAt' | 'bot'>,
): Promise<Player> {
  return asPlayer(
    await player.create({ data: { ...data, searchName: searchFormOf(data.name) }, select: PUBLIC_FIELDS }),
  );
}

export async function updateName({ player }: Queries, id: string, name: CheckedName): Promise<Player> {
  const data = { ...name, searchName: searchFormOf(name.name) };
  return asPlayer(await player.update({ where: { id }, data, select: PUBLIC_FIELDS }));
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
