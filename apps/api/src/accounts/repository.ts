import { deleteSomeTickets, removeEntries } from '../boards/repository.ts';
import { inBatches } from '../database/batches.ts';
import type { Queries, Reads } from '../database/database.ts';
import { findOwner } from '../leagues/members.ts';
import { unsettleTournamentsOf } from '../leagues/results.ts';
import { findSeatsOf, IS_NAMELESS } from '../players/teams.ts';
import { hashToken, newToken } from '../players/tokens.ts';

// A player may have any number of rows, so each query here reads or deletes only a few.

const ROWS_AT_A_TIME = 200;
const SERIALS_AT_A_TIME = 500;

export async function* walkReportsMade(tables: Reads, reporterId: string): AsyncGenerator<object> {
  const batches = inBatches<{ id: string }, string>(
    ({ id }) => id,
    (after = '') =>
      tables.report.findMany({
        where: { reporterId, id: { gt: after } },
        omit: { reporterId: true },
        orderBy: { id: 'asc' },
        take: ROWS_AT_A_TIME,
      }),
  );
  for await (const reports of batches) yield* reports;
}

export async function* walkUnusedTickets(tables: Reads, playerId: string): AsyncGenerator<object> {
  // The unused ones are picked from each batch, since one query for them could pass over any number of used ones.
  const batches = inBatches<{ id: string }, string>(
    ({ id }) => id,
    (after = '') =>
      tables.ticket.findMany({
        where: { playerId, id: { gt: after } },
        select: { id: true },
        orderBy: { id: 'asc' },
        take: ROWS_AT_A_TIME,
      }),
  );
  for await (const tickets of batches) {
    yield* await tables.ticket.findMany({
      where: { id: { in: tickets.map(({ id }) => id) }, run: null },
      select: {
        id: true,
        game: true,
        variant: true,
        rules: true,
        seats: true,
        daily: true,
        roundId: true,
        try: true,
        issuedAt: true,
        expiresAt: true,
      },
    });
  }
}

export async function findLeagueIds({ membership }: Reads, playerId: string): Promise<string[]> {
  return (await membership.findMany({ where: { playerId } })).map(({ leagueId }) => leagueId);
}

/** What leagues and passkeys hold of a player. It has nothing of other members, and no secret. */
export async function findLeaguesAndPasskeys(queries: Reads, playerId: string): Promise<object> {
  const where = { playerId };
  const named = { select: { id: true, name: true } } as const;
  const memberships = await queries.membership.findMany({ where, select: { league: named, joinedAt: true } });
  const leagues: object[] = [];
  for (const { league, joinedAt } of memberships)
    leagues.push({ ...league, joinedAt, isOwner: (await findOwner(queries, league.id)) === playerId });
  const contests = await queries.contestant.findMany({
    where,
    select: { tournament: named, hasWon: true, hasWithdrawn: true },
  });
  return {
    leagues,
    tournaments: contests.map(({ tournament, ...outcome }) => ({ ...tournament, ...outcome })),
    leagueReportsMade: await queries.leagueReport.findMany({
      where: { reporterId: playerId },
      omit: { reporterId: true },
    }),
    passkeys: await queries.passkey.findMany({
      where,
      select: { id: true, credentialId: true, label: true, createdAt: true, usedAt: true },
    }),
    passkeySignIns: await queries.deviceToken.findMany({ where, select: { createdAt: true } }),
  };
}

/** Newest first. */
export function walkRunSerials({ run }: Reads, playerId: string): AsyncGenerator<{ serial: number }[]> {
  return inBatches<{ serial: number }, number>(
    ({ serial }) => serial,
    (before) =>
      run.findMany({
        where: { playerId, serial: { lt: before } },
        select: { serial: true },
        orderBy: { serial: 'desc' },
        take: SERIALS_AT_A_TIME,
      }),
  );
}

/** Makes some of a player's seats nameless. The others keep their run, and one that has nobody left goes. */
async function vacateSomeSeats(queries: Queries, playerId: string): Promise<boolean> {
  const seats = await findSeatsOf(queries, playerId, ROWS_AT_A_TIME);
  if (seats.length === 0) return false;
  const serials = { in: seats.map(({ runSerial }) => runSerial) };
  await queries.teamSeat.deleteMany({ where: { playerId, runSerial: serials } });
  await removeEntries(queries, { runSerial: serials, run: IS_NAMELESS });
  const deserted = await queries.run.findMany({
    where: { serial: serials, seats: { none: {} } },
    select: { ticketId: true },
  });
  await queries.ticket.deleteMany({ where: { id: { in: deserted.map(({ ticketId }) => ticketId) } } });
  return true;
}

/** Deletes some of a player's seats, or tickets with their runs and entries, and at last the player. Gives whether more is left. */
export async function deleteSome(queries: Queries, playerId: string): Promise<boolean> {
  if (await vacateSomeSeats(queries, playerId)) return true;
  if (await deleteSomeTickets(queries, { playerId })) return true;

  // Changing a unique column locks the row, so that on PostgreSQL no new ticket can slip in before it goes.
  await queries.player.updateMany({ where: { id: playerId }, data: { tokenHash: hashToken(newToken()) } });
  await removeEntries(queries, { entrantId: playerId });
  await queries.ticket.deleteMany({ where: { playerId } });
  await unsettleTournamentsOf(queries, [playerId]);
  await queries.membership.deleteMany({ where: { playerId } });
  await queries.player.deleteMany({ where: { id: playerId } });
  return false;
}
