import type { Player } from '@out-of-order/protocol';
import type { Queries, Reads } from '../database/database.ts';
import type { CheckedName } from '../names/names.ts';

export const PUBLIC_FIELDS = { id: true, name: true } as const;

export type Account = Player & { readonly banned: boolean };

export function findPlayer({ player }: Reads, id: string): Promise<(Account & { createdAt: Date }) | null> {
  return player.findUnique({ where: { id }, select: { ...PUBLIC_FIELDS, createdAt: true, banned: true } });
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
