import { AnyLook, type Look, type Player, type ShownPlayer } from '@out-of-order/protocol';
import type { Queries, Reads } from '../database/database.ts';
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

export function findByTokenHashes({ player }: Reads, hashes: string[]): Promise<(Account & { tokenHash: string })[]> {
  return player.findMany({
    where: { tokenHash: { in: hashes } },
    select: { ...PUBLIC_FIELDS, banned: true, tokenHash: true },
  });
}

export function insertPlayer(
  { player }: Queries,
  data: CheckedName & { id: string; tokenHash: string; createdAt: Date },
): Promise<Player> {
  return player.create({ data, select: PUBLIC_FIELDS });
}

export function updateName({ player }: Queries, id: string, data: CheckedName): Promise<Player> {
  return player.update({ where: { id }, data, select: PUBLIC_FIELDS });
}

/** Gives whether any player had the old hash. */
export async function updateTokenHash({ player }: Queries, oldHash: string, tokenHash: string): Promise<boolean> {
  return (await player.updateMany({ where: { tokenHash: oldHash }, data: { tokenHash } })).count > 0;
}
