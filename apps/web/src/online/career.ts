import { totalStars } from '@out-of-order/engine';
import { type AnyLook, earnedLook, isSameLook, readLook } from '@out-of-order/protocol';
import type { Store } from '../storage/store.ts';
import type { Api } from './api.ts';

const isSame = (a: AnyLook | undefined, b: AnyLook | undefined): boolean => isSameLook(readLook(a), readLook(b));

/** The look that was changed last wins, wherever that was. The server gets as much of it as ranked stars have earned. */
export async function syncCareer(
  api: Pick<Api, 'readCareer' | 'wearLook'>,
  token: string,
  { career, bests }: Pick<Store, 'career' | 'bests'>,
  isStillOurs: () => boolean,
): Promise<void> {
  const { departments, look: shown } = await api.readCareer(token);
  const levels = departments.flatMap((department) => department.levels);
  // A token that the server does not know gets a stranger's answer.
  if (!isStillOurs() || levels.some(({ earned }) => earned === undefined)) return;
  const ranked = Object.fromEntries(levels.flatMap(({ variant, earned }) => (earned ? [[variant, earned]] : [])));
  career.rankedStars.write(ranked);
  bests.learn(levels.flatMap(({ best, ...level }) => (best === undefined ? [] : [{ ...level, score: best }])));

  const before = career.storedLook.refresh();
  const chosen = before.isUnsent || isSame(shown, before.shared) ? before.chosen : shown;
  if (!chosen) return;
  const wanted = earnedLook(readLook(chosen), totalStars(ranked));
  const shared = isSame(wanted, shown) ? shown : (await api.wearLook(wanted, token)).look;
  // A choice that was made meanwhile is sent by the next call.
  if (isStillOurs() && isSame(career.storedLook.refresh().chosen, before.chosen))
    career.storedLook.write({ chosen, shared });
}
