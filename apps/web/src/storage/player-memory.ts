// What this browser remembers. Stored values outlive releases: add optional fields, and never rename a key.

import { NewPlayer } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { PersistedSignal } from './persisted-signal.ts';
import { SafeStorage } from './safe-storage.ts';

export const storage = new SafeStorage(() => localStorage);

export const identity = new PersistedSignal(storage, 'player', z.optional(NewPlayer), undefined);
/** The tokens that have been replaced, each with its successor, since saves and unsent runs still hold them. */
export const replacedKeys = new PersistedSignal(storage, 'replaced-keys', z.record(z.string(), z.string()), {});
/** A key is made and stored before the server hears of it, and stays here until the server is known to have it. */
export const nextKey = new PersistedSignal(
  storage,
  'next-key',
  z.optional(z.object({ old: z.string(), token: z.string() })),
  undefined,
);
/** The id of the player whose key has been copied, so that they need no more reminding. */
export const keptKeyOf = new PersistedSignal(storage, 'kept-key', z.string(), '');

/** The tutorials that have been finished. */
export const lessons = new PersistedSignal(storage, 'lessons', z.array(z.string()), []);

export const prefersOvertime = new PersistedSignal(storage, 'overtime', z.boolean(), false);
/** The Classic variant played last, by game. */
export const lastVariants = new PersistedSignal(storage, 'variants', z.record(z.string(), z.string()), {});
/** Scores, by board. See `bests.ts`. */
export const bests = new PersistedSignal(storage, 'bests', z.record(z.string(), z.number()), {});
