// Who played a run: one player, one with guests, or the team of a room.
import { createHash } from 'node:crypto';
import type { BoardEntry } from '@out-of-order/protocol';
import { inBatches } from '../database/batches.ts';
import type { Reads, SeatRow } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { asShown, SHOWN_FIELDS } from './repository.ts';

const SEATS_AT_A_TIME = 100;

/** The same for the same players, in whatever order, so that a board lists them once. */
export function teamIdOf(playerIds: readonly string[]): string {
  return createHash('sha256').update(playerIds.toSorted().join()).digest('base64url').slice(0, 22);
}

/** A run has somebody to show for it while any of its players is neither deleted nor banned. */
export const HAS_NAMED_PLAYER = {
  OR: [{ player: { banned: false } }, { seats: { some: { player: { banned: false } } } }],
} satisfies Prisma.RunWhereInput;

/** For the run of a room, the opposite. */
export const IS_NAMELESS = { seats: { none: { player: { banned: false } } } } satisfies Prisma.RunWhereInput;

/** The runs that a player has played with guests on their own screen. */
export function withGuestsOf(playerId: string): Prisma.RunWhereInput {
  return { playerId, ticket: { seats: { gt: 1 } } };
}

/** A player's seats in the runs of rooms, the latest first. */
export function findSeatsOf({ teamSeat }: Reads, playerId: string, take: number, before?: number): Promise<SeatRow[]> {
  return teamSeat.findMany({ where: { playerId, runSerial: { lt: before } }, orderBy: { runSerial: 'desc' }, take });
}

export function walkSeatsOf(tables: Reads, playerId: string): AsyncGenerator<SeatRow[]> {
  return inBatches<SeatRow, number>(
    ({ runSerial }) => runSerial,
    (before) => findSeatsOf(tables, playerId, SEATS_AT_A_TIME, before),
  );
}

export const WHO_PLAYED = {
  player: { select: SHOWN_FIELDS },
  seats: { where: { player: { banned: false } }, select: { seat: true, player: { select: SHOWN_FIELDS } } },
} as const;

type Played = Prisma.RunGetPayload<{ select: typeof WHO_PLAYED }> & { readonly ticket: { readonly seats: number } };

/** Undefined if every seat is nameless. */
export function whoPlayed(run: Played): Pick<BoardEntry, 'player' | 'players' | 'hasGuests'> | undefined {
  const named = run.player ? [{ seat: 0, player: run.player }] : run.seats;
  const players = Array.from({ length: run.ticket.seats }, (_, index) => {
    const player = named.find(({ seat }) => seat === index)?.player;
    return player ? asShown(player) : null;
  });
  const player = players.find((each) => each !== null);
  return player && { player, ...(players.length > 1 && { players, hasGuests: run.player !== null }) };
}
