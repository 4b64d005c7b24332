import { type AnyLook, readLook } from '@out-of-order/protocol';
import type { Costume } from '../people/hero.ts';

/** A player who has chosen no look fetches nothing. If the outfits cannot be fetched, they are the usual hero too. */
export async function loadCostume(look: AnyLook | undefined): Promise<Costume | undefined> {
  const outfits = look && (await import('./costume.ts').catch(() => undefined));
  return outfits?.costumeOf(readLook(look));
}
