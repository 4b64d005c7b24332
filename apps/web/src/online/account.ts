import type { NewPlayer, Player } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import { identity, keptKeyOf, replacedKeys, resetBests, vault } from '../player-memory.ts';
import { words } from '../ui/words.ts';
import { ApiError, api, isProblem } from './api.ts';

/** The name of a player whom the server no longer knew, and who was replaced by a new one. */
export const forgottenName = signal<string | undefined>(undefined);

let joining: Promise<NewPlayer> | undefined;

/** There is no sign-up: a player is made the first time that one is needed. */
async function currentPlayer(): Promise<NewPlayer> {
  const known = identity.refresh();
  if (known) return known;
  joining ??= api.createPlayer().finally(() => {
    joining = undefined;
  });
  const player = await joining;
  identity.write(player);
  return player;
}

/** Makes a request as this browser's player, or as a new one if the server no longer knows them. */
export async function asPlayer<Answer>(request: (player: NewPlayer) => Promise<Answer>): Promise<Answer> {
  const player = await currentPlayer();
  try {
    return await request(player);
  } catch (error) {
    if (!isProblem(error, 'unauthorized')) throw error;
    if (identity.refresh()?.id === player.id) identity.setAside();
    forgottenName.value = player.name;
    return request(await currentPlayer());
  }
}

export function rename(name: string): Promise<void> {
  return asPlayer(async ({ token }) => identity.write({ ...(await api.rename(name, token)), token }));
}

export function currentKeyFor(token: string): string {
  return replacedKeys.refresh()[token] ?? token;
}

export function replaceKey(): Promise<void> {
  return asPlayer(async ({ token: old }) => {
    const player = await api.replaceToken(old);
    const earlier = Object.entries(replacedKeys.refresh()).map(([key, next]) => [
      key,
      next === old ? player.token : next,
    ]);
    replacedKeys.write({ ...Object.fromEntries(earlier), [old]: player.token });
    identity.write(player);
    keptKeyOf.write('');
  });
}

/** Becomes the player whose key this is. The one before is set aside, not destroyed. */
export async function adoptKey(token: string): Promise<Player> {
  const unknown = new ApiError({
    type: '',
    title: '',
    status: 401,
    code: 'unauthorized',
    detail: words.settings.key.unknown,
  });
  if (!/^[\w-]+$/.test(token)) throw unknown;
  const player = await api
    .readOwnPlayer(token)
    .catch((error: unknown) => Promise.reject(isProblem(error, 'unauthorized') ? unknown : error));
  const { bests } = await api.readProfile(player.id).catch(() => ({ bests: [] }));
  if (identity.value && identity.value.id !== player.id) identity.setAside();
  identity.write({ ...player, token });
  keptKeyOf.write(player.id);
  resetBests(bests);
  return player;
}

export function exportOwnData(): Promise<unknown> {
  return asPlayer(({ token }) => api.exportOwnData(token));
}

/** Takes the player off the server, and everything that this browser has stored along with them. */
export async function deleteOwnPlayer(): Promise<void> {
  const token = identity.value?.token;
  if (token)
    await api
      .deleteOwnPlayer(token)
      .catch((error: unknown) => isProblem(error, 'unauthorized') || Promise.reject(error));
  for (const key of vault.keysUnder('')) vault.remove(key);
  location.assign('/');
}
