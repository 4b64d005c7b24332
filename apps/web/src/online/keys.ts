// A player's key over time: how it is replaced, and how to get from an old one to the one that works.

import { TOKEN_BYTES } from '@out-of-order/protocol';
import { computed, signal } from '@preact/signals';
import { identity, keptKeyOf, nextKey, replacedKeys } from '../storage/player-memory.ts';
import { api, ifKeyUnknown, isProblem } from './api.ts';

const deadKey = signal<string | undefined>(undefined);

/** Whether the server has turned this browser's key down. It was replaced elsewhere, or its player was deleted. */
export const isKeyStale = computed(() => identity.value !== undefined && identity.value.token === deadKey.value);

/** Counts the replacements that this tab has seen through, which may be long after they were asked for. */
export const replacementsDone = signal(0);

/** Whether a key is this browser's player's, now or earlier. */
export function isOwnKey(token: string): boolean {
  return latestKeyFor(token) === identity.refresh()?.token;
}

/** Makes a request with the latest of this key's successors. */
export async function withLatestKey<Answer>(
  token: string,
  request: (token: string) => Promise<Answer>,
): Promise<Answer> {
  const latest = latestKeyFor(token);
  try {
    return await request(latest);
  } catch (error) {
    if (!isProblem(error, 'unauthorized')) throw error;
    await finishReplacement();
    if (latestKeyFor(token) !== latest) return withLatestKey(token, request);
    if (identity.refresh()?.token === latest) deadKey.value = latest;
    throw error;
  }
}

/** Asking twice, from any tab, asks for the same new key. Says whether that key now works. */
export async function replaceKey(old: string): Promise<boolean> {
  if (nextKey.refresh()?.old !== old) nextKey.write({ old, token: makeKey() });
  await finishReplacement();
  return latestKeyFor(old) !== old;
}

/** Sees through a replacement that was begun, whatever became of the earlier requests for it. */
export async function finishReplacement(): Promise<void> {
  const next = nextKey.refresh();
  if (!next) return;
  const { old, token } = next;
  const player =
    (await api.replaceToken(old, token).catch(ifKeyUnknown)) ?? (await api.readOwnPlayer(token).catch(ifKeyUnknown));
  if (player) noteSuccessor(old, token);
  else deadKey.value = old;
  if (player && identity.refresh()?.token === old) {
    identity.write({ ...player, token });
    keptKeyOf.write('');
    replacementsDone.value++;
  }
  if (nextKey.refresh()?.token === token) nextKey.forget();
}

export function noteSuccessor(old: string, token: string): void {
  const earlier = Object.entries(replacedKeys.refresh()).map(([key, next]) => [key, next === old ? token : next]);
  replacedKeys.write({ ...Object.fromEntries(earlier), [old]: token });
}

/** Undoes what mail, chat and notes do to a key: line breaks, spaces, invisible characters and quotes. */
export function tidyKey(pasted: string): string {
  return pasted.replace(/[\s\p{Cf}\p{Quotation_Mark}`]/gu, '');
}

function latestKeyFor(token: string): string {
  return replacedKeys.refresh()[token] ?? token;
}

function makeKey(): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
