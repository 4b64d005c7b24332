// Who this browser is. Only its user's own choice ever makes it somebody else.

import type { NewPlayer, Player, Receipt, Submission } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import { learnBests } from '../storage/bests.ts';
import { bests, identity, keptKeyOf } from '../storage/player-memory.ts';
import { api, ifKeyUnknown, isProblem } from './api.ts';
import { finishReplacement, noteSuccessor, withLatestKey } from './keys.ts';

/** Whether the browser had lost its player, and the key in its cookie no longer worked. */
export const wasCookieStale = signal(false);

/** Callers share the work while it is under way. */
function shared<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let underWay: Promise<Result> | undefined;
  return () => {
    underWay ??= work().finally(() => {
      underWay = undefined;
    });
    return underWay;
  };
}

/** The stored player, or else the cookie's. It rejects without an answer, since a new player would overwrite the cookie. */
const findPlayer = shared(async (): Promise<NewPlayer | undefined> => {
  if (identity.refresh()) return identity.value;
  const restored = await api.restorePlayer().catch((error: unknown) => {
    ifKeyUnknown(error);
    wasCookieStale.value = true;
  });
  if (restored && !identity.refresh()) identity.write(restored);
  return identity.refresh();
});

/** There is no sign-up: a player is made the first time that one is needed. */
const findOrMakePlayer = shared(async (): Promise<NewPlayer> => {
  const player = (await findPlayer()) ?? (await api.createPlayer());
  // Another tab may have made one meanwhile.
  if (!identity.refresh()) identity.write(player);
  return identity.value ?? player;
});

export async function asPlayer<Answer>(request: (token: string) => Promise<Answer>): Promise<Answer> {
  // With a player at hand the request starts at once, as it must if the tab is closing.
  const { token } = identity.refresh() ?? (await findOrMakePlayer());
  return withLatestKey(token, request);
}

/** Renews the cookie, and learns what has happened on other devices: a new name, new bests, or a new key. */
export async function checkIn(): Promise<void> {
  await finishReplacement();
  const known = await findPlayer();
  if (!known) return;
  const player = await withLatestKey(known.token, api.keepCookie);
  // A name that was changed here meanwhile is newer than the answer.
  if (identity.refresh()?.name === known.name) noteName(player);
  const profile = await api.readProfile(player.id);
  if (identity.refresh()?.id === player.id) learnBests(profile.bests);
}

export async function rename(name: string): Promise<Player> {
  const player = await asPlayer((token) => api.rename(name, token));
  noteName(player);
  return player;
}

function noteName({ id, name }: Player): void {
  const known = identity.refresh();
  if (known?.id === id && known.name !== name) identity.write({ ...known, name });
}

/** A run holds the key that it was played with. If that is dead, this browser's may be the same player's new one. */
export async function submitRun(submission: Submission, token: string): Promise<Receipt> {
  const submit = (key: string): Promise<Receipt> => api.submitRun(submission, key);
  try {
    return await withLatestKey(token, submit);
  } catch (error) {
    const own = identity.refresh()?.token;
    if (!isProblem(error, 'unauthorized') || own === undefined || own === token) throw error;
    // To anybody else, the ticket does not exist.
    const isAnothers = (refusal: unknown): boolean => isProblem(refusal, 'not-found') || isProblem(refusal, 'banned');
    return submit(own).catch((refusal: unknown) => Promise.reject(isAnothers(refusal) ? error : refusal));
  }
}

/** Becomes the player whose key this is, if it is anyone's. */
export async function adoptKey(token: string): Promise<Player | undefined> {
  const player = /^[\w-]{1,256}$/.test(token) ? await api.readOwnPlayer(token).catch(ifKeyUnknown) : undefined;
  if (!player) return undefined;
  become({ ...player, token });
  keptKeyOf.write(player.id);
  return player;
}

/** For someone whose key no longer works, and who has no other. */
export const startAfresh = shared(async (): Promise<Player> => {
  const player = await api.createPlayer();
  become(player);
  return player;
});

/** The player before is set aside, not destroyed. */
function become(player: NewPlayer): void {
  const before = identity.refresh();
  if (before?.id === player.id) {
    if (before.token !== player.token) noteSuccessor(before.token, player.token);
  } else {
    if (before) identity.setAside();
    bests.forget();
  }
  identity.write(player);
}
