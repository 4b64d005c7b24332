// Who is in a league, and who owns it. To a league, as to everyone, a banned player does not exist.
import type { Member } from '@out-of-order/protocol';
import type { Queries, Reads, SqlReads } from '../database/database.ts';
import { asShown, type ShownRow } from '../players/repository.ts';
import { LeagueError, noSuch } from './league-error.ts';

const IS_IN_GOOD_STANDING = { player: { banned: false } } as const;

type Thing = Parameters<typeof noSuch>[0];

export async function isMember(queries: SqlReads, leagueId: string, playerId: string): Promise<boolean> {
  const rows = await queries.$queryRaw<unknown[]>`
    SELECT serial FROM "Membership" WHERE "leagueId" = ${leagueId} AND "playerId" = ${playerId}`;
  return rows.length > 0;
}

/** `thing` is what was asked for, if that was not the league itself. */
export async function expectMember(
  queries: SqlReads,
  leagueId: string,
  playerId: string,
  thing: Thing = 'league',
): Promise<void> {
  if (!(await isMember(queries, leagueId, playerId))) throw noSuch(thing);
}

/** Whoever made the league or was handed it, or else its oldest member. So nothing need be done when an owner goes. */
export async function findOwner({ membership }: Reads, leagueId: string): Promise<string | undefined> {
  const owner = await membership.findFirst({
    where: { leagueId, ...IS_IN_GOOD_STANDING },
    orderBy: [{ isOwner: 'desc' }, { serial: 'asc' }],
  });
  return owner?.playerId;
}

export async function expectOwner(queries: Reads, leagueId: string, playerId: string, thing?: Thing): Promise<void> {
  await expectMember(queries, leagueId, playerId, thing);
  if ((await findOwner(queries, leagueId)) !== playerId)
    throw new LeagueError('not-owner', "Only the league's owner may do that.");
}

export function countMembers({ membership }: Reads, leagueId: string): Promise<number> {
  return membership.count({ where: { leagueId, ...IS_IN_GOOD_STANDING } });
}

/** The oldest first. */
export async function findMembers(queries: Reads, leagueId: string): Promise<Member[]> {
  const rows = await queries.$queryRaw<(ShownRow & { joinedAt: Date })[]>`
    SELECT p.id, p.name, p.bot, p.look, m."joinedAt" FROM "Membership" m JOIN "Player" p ON p.id = m."playerId"
    WHERE m."leagueId" = ${leagueId} AND NOT p.banned ORDER BY m.serial`;
  const wins = await queries.contestant.findMany({
    where: { hasWon: true, tournament: { leagueId } },
    select: { playerId: true },
  });
  const trophies = new Map<string, number>();
  for (const { playerId } of wins) trophies.set(playerId, (trophies.get(playerId) ?? 0) + 1);
  return rows.map((row) => ({
    ...asShown(row),
    joinedAt: row.joinedAt.toISOString(),
    trophies: trophies.get(row.id) ?? 0,
  }));
}

export async function insertMember(
  queries: Queries,
  data: { leagueId: string; playerId: string; isOwner: boolean; joinedAt: Date },
): Promise<void> {
  await queries.membership.create({ data });
  await setWithdrawn(queries, data, false, data.joinedAt);
}

export async function deleteMember(queries: Queries, leagueId: string, playerId: string, now: Date): Promise<void> {
  await queries.membership.deleteMany({ where: { leagueId, playerId } });
  await setWithdrawn(queries, { leagueId, playerId }, true, now);
}

export async function updateOwner({ membership }: Queries, leagueId: string, playerId: string): Promise<void> {
  await membership.updateMany({ where: { leagueId, isOwner: true }, data: { isOwner: false } });
  const { count } = await membership.updateMany({
    where: { leagueId, playerId, ...IS_IN_GOOD_STANDING },
    data: { isOwner: true },
  });
  if (count === 0) throw new LeagueError('invalid', 'owner: that player is not in the league.');
}

/** Tournaments that have ended stay as they were. In the others, whoever comes back has their tries and scores again. */
async function setWithdrawn(
  { contestant }: Queries,
  { leagueId, playerId }: { leagueId: string; playerId: string },
  hasWithdrawn: boolean,
  now: Date,
): Promise<void> {
  await contestant.updateMany({
    where: { playerId, tournament: { leagueId, endsAt: { gt: now } } },
    data: { hasWithdrawn },
  });
}
