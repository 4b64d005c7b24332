import type { NewPlayer } from '@out-of-order/protocol';
import { PersistedSignal } from '../storage/persisted-signal.ts';
import { storage } from '../storage/player-memory.ts';
import * as preferences from '../storage/preferences.ts';
import { ApiError, api, isProblem } from './api.ts';
import { withLatestKey } from './keys.ts';

/** The players whose deletion was asked for, with no answer. */
const unanswered = new Set<string>();

/** Takes the player off the server, and only then out of this browser. */
export async function deletePlayer({ id, token }: NewPlayer): Promise<void> {
  try {
    await withLatestKey(token, api.deleteOwnPlayer);
  } catch (error) {
    if (error instanceof ApiError && !error.problem) unanswered.add(id);
    if (!isProblem(error, 'unauthorized') || !unanswered.has(id) || !(await isGone(id))) throw error;
  }
  await clearBrowser();
}

/** Removes everything but the device's own settings. */
export async function clearBrowser(): Promise<void> {
  // Asking for a dead key is what removes its cookie.
  await api.restorePlayer().catch(() => {});
  const kept = Object.values(preferences).flatMap((each) => (each instanceof PersistedSignal ? each.key : []));
  for (const key of storage.keysUnder('')) if (!kept.includes(key)) storage.remove(key);
  location.assign('/');
}

function isGone(id: string): Promise<boolean> {
  return api.readProfile(id).then(
    () => false,
    (error: unknown) => isProblem(error, 'not-found'),
  );
}
