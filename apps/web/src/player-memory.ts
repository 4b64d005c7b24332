// What this browser remembers. Stored values outlive releases: add optional fields, and never rename a key.

import { NewPlayer } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { Remembered } from './storage/remembered.ts';
import { Vault } from './storage/vault.ts';

export const vault = new Vault(() => localStorage);

export const identity = new Remembered(vault, 'player', z.optional(NewPlayer), undefined);
/** The tokens that have been replaced, each with its successor, since saves and unsent runs still hold them. */
export const replacedKeys = new Remembered(vault, 'replaced-keys', z.record(z.string(), z.string()), {});
/** A key is made and stored before the server hears of it, and stays here until the server is known to have it. */
export const nextKey = new Remembered(
  vault,
  'next-key',
  z.optional(z.object({ old: z.string(), token: z.string() })),
  undefined,
);
/** The id of the player whose key has been copied, so that they need no more reminding. */
export const keptKeyOf = new Remembered(vault, 'kept-key', z.string(), '');

/** The tutorials that have been finished. */
export const lessons = new Remembered(vault, 'lessons', z.array(z.string()), []);

export const prefersOvertime = new Remembered(vault, 'overtime', z.boolean(), false);
/** The Classic variant played last, by game. */
export const lastVariants = new Remembered(vault, 'variants', z.record(z.string(), z.string()), {});
/** Scores, by board. See `bests.ts`. */
export const bests = new Remembered(vault, 'bests', z.record(z.string(), z.number()), {});
