import type { NewPlayer } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import { identity } from '../player-memory.ts';
import { api, isProblem } from './api.ts';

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
