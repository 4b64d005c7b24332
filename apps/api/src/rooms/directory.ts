import { seconds } from '@out-of-order/engine';
import type { Database, RoomRow } from '../database/database.ts';
import { createBatcher } from '../lib/batching.ts';
import { DomainError } from '../lib/errors.ts';
import { newId } from '../lib/ids.ts';
import { drawCode } from './codes.ts';
import { ROOM_LIMITS } from './limits.ts';
import { countOpenRooms, deleteRooms, findRoom, insertRoom, renewRooms } from './repository.ts';

export class RoomError extends DomainError<'not-found' | 'lost' | 'too-many' | 'busy'> {}

export const noSuchRoom = (): RoomError =>
  new RoomError('not-found', 'There is no room with this code. It may have closed.');
export const lostRoom = (): RoomError =>
  new RoomError('lost', 'The server that held this room has stopped, and the room is gone. Make a new one.');

/** In ticks. */
export const LEASE_RENEWED_EVERY = seconds(30);
const LEASE_MS = 120_000;
const MOST_REMOVED_AT_ONCE = 500;

export type Whereabouts = Pick<RoomRow, 'address' | 'secret'>;

interface Dependencies {
  readonly database: Database;
  clock(): Date;
  /** Where other servers reach this one. */
  ownAddress(): string;
}

/** The database's list of which server each room lives in. A server holds a lease on each of its own. */
export class Directory {
  /** Takes one of this server's rooms off the list. */
  readonly remove: (code: string) => Promise<void>;
  readonly #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
    this.remove = createBatcher<string, void>(MOST_REMOVED_AT_ONCE, async (codes) => {
      await dependencies.database.change((queries) => deleteRooms(queries, codes));
      return codes.map(() => undefined);
    });
  }

  /** Lists a new room as this server's. The lock is held, so that many requests at once cannot pass the limit. */
  add(ownerId: string): Promise<RoomRow> {
    const { database, clock, ownAddress } = this.#dependencies;
    return database.write(async (queries) => {
      if ((await countOpenRooms(queries, ownerId, clock())) >= ROOM_LIMITS.roomsPerPlayer) {
        const message = `You have ${ROOM_LIMITS.roomsPerPlayer} rooms open. One closes a few minutes after everybody has left it.`;
        throw new RoomError('too-many', message, { retryAfterSeconds: 60 });
      }
      let code = drawCode();
      while (await findRoom(queries, code)) code = drawCode();
      const row = { code, ownerId, address: ownAddress(), secret: newId(), expiresAt: this.#leaseEnd() };
      await insertRoom(queries, row);
      return row;
    });
  }

  renew(codes: readonly string[]): Promise<void> {
    return this.#dependencies.database.change((queries) => renewRooms(queries, codes, this.#leaseEnd()));
  }

  /** Finds a room that this server does not hold. If it is listed at this server's address, an earlier process had it. */
  async locate(code: string): Promise<Whereabouts> {
    const { database, clock, ownAddress } = this.#dependencies;
    const row = await findRoom(database.tables, code);
    if (!row) throw noSuchRoom();
    if (row.expiresAt <= clock() || row.address === ownAddress()) throw lostRoom();
    return row;
  }

  #leaseEnd(): Date {
    return new Date(this.#dependencies.clock().getTime() + LEASE_MS);
  }
}
