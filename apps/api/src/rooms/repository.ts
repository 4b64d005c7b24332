import { inGroupsOf } from '../database/batches.ts';
import type { Queries, Reads, RoomRow } from '../database/database.ts';

const CODES_PER_STATEMENT = 500;

export function findRoom({ room }: Reads, code: string): Promise<RoomRow | null> {
  return room.findUnique({ where: { code } });
}

export function countOpenRooms({ room }: Reads, ownerId: string, now: Date): Promise<number> {
  return room.count({ where: { ownerId, expiresAt: { gt: now } } });
}

export async function insertRoom({ room }: Queries, data: RoomRow): Promise<void> {
  await room.create({ data });
}

export async function renewRooms({ room }: Queries, codes: readonly string[], expiresAt: Date): Promise<void> {
  for (const group of inGroupsOf(CODES_PER_STATEMENT, codes))
    await room.updateMany({ where: { code: { in: group } }, data: { expiresAt } });
}

export async function deleteRooms({ room }: Queries, codes: readonly string[]): Promise<void> {
  await room.deleteMany({ where: { code: { in: [...codes] } } });
}
