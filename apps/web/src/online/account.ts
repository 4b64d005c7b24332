import type { AnySubmission, NewPlayer, Player, Receipt } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import type { PlayerMemory } from '../storage/player-memory.ts';
import { forgetPlayer, type Store } from '../storage/store.ts';
import { type Api, ApiError, ifTokenUnknown, isProblem } from './api.ts';
import { syncCareer } from './career.ts';
import type { Tokens } from './tokens.ts';

/** This browser's player. It changes to another only when the user asks. */
export class Account {
  /** Whether the browser had lost its player, and the token in its cookie no longer worked. */
  readonly wasCookieStale = signal(false);
  readonly #api: Api;
  readonly #tokens: Tokens;
  readonly #store: Store;
  readonly #identity: PlayerMemory['identity'];
  /** The players whose deletion was asked for, with no answer. */
  readonly #maybeDeleted = new Set<string>();
  #careerSynced = Promise.resolve();

  constructor(api: Api, tokens: Tokens, store: Store) {
    this.#api = api;
    this.#tokens = tokens;
    this.#store = store;
    this.#identity = store.memory.identity;
  }

  /** Makes a request with the player's token. */
  async asPlayer<Answer>(request: (token: string) => Promise<Answer>): Promise<Answer> {
    // With a player at hand the request starts at once, as it must if the tab is closing.
    const { token } = this.#identity.refresh() ?? (await this.#findOrMakePlayer());
    return this.#tokens.withLatest(token, request);
  }

  /** Renews the cookie, and learns what has happened on other devices: a new name, bests, stars, look or token. */
  async checkIn(): Promise<void> {
    await this.#tokens.finishReplacement();
    const known = await this.#findPlayer();
    if (!known) return;
    const player = await this.#tokens.withLatest(known.token, (token) => this.#api.keepCookie(token));
    // A name that was changed here meanwhile is newer than the answer.
    if (this.#identity.refresh()?.name === known.name) this.#noteName(player);
    const profile = await this.#api.readProfile(player.id);
    if (this.#identity.refresh()?.id !== player.id) return;
    this.#store.bests.learn(profile.bests);
    // A player who has just been made has no career to ask about.
    if (profile.recentRuns.length > 0 || profile.teamRuns?.length || profile.look || this.#store.career.look)
      await this.syncCareer();
  }

  /** Learns the ranked stars, and agrees on a look with the server. Calls take turns, and none rejects. */
  syncCareer(): Promise<void> {
    const sync = async (): Promise<void> => {
      const player = this.#identity.refresh();
      const isStillOurs = (): boolean => this.#identity.refresh()?.id === player?.id;
      if (player)
        await this.#tokens.withLatest(player.token, (token) => syncCareer(this.#api, token, this.#store, isStillOurs));
    };
    this.#careerSynced = this.#careerSynced.then(sync).catch(() => {});
    return this.#careerSynced;
  }

  async rename(name: string): Promise<Player> {
    const player = await this.asPlayer((token) => this.#api.rename(name, token));
    this.#noteName(player);
    return player;
  }

  /** A run holds the token that it was played with. If that is refused, this browser may have the player's new one. */
  async submitRun(submission: AnySubmission, token: string): Promise<Receipt> {
    const submit = (latest: string): Promise<Receipt> => this.#api.submitRun(submission, latest);
    try {
      return await this.#tokens.withLatest(token, submit);
    } catch (error) {
      const own = this.#identity.refresh()?.token;
      if (!isProblem(error, 'unauthorized') || own === undefined || own === token) throw error;
      // The server tells a player that somebody else's ticket does not exist.
      const isAnothers = (refusal: unknown): boolean => isProblem(refusal, 'not-found') || isProblem(refusal, 'banned');
      return submit(own).catch((refusal: unknown) => Promise.reject(isAnothers(refusal) ? error : refusal));
    }
  }

  /** Becomes the player whose token this is, if it is anyone's. */
  async adopt(token: string): Promise<Player | undefined> {
    if (!/^[\w-]{1,256}$/.test(token)) return undefined;
    const player = await this.#api.readOwnPlayer(token).catch(ifTokenUnknown);
    if (!player) return undefined;
    this.become({ ...player, token });
    this.#store.memory.keptTokenOf.write(player.id);
    return player;
  }

  /** For someone whose token no longer works, and who has no other. */
  readonly startAfresh = shared(async (): Promise<Player> => {
    const player = await this.#api.createPlayer();
    this.become(player);
    return player;
  });

  /** Takes the player off the server, and only then out of this browser. */
  async delete({ id, token }: NewPlayer): Promise<void> {
    try {
      await this.#tokens.withLatest(token, (latest) => this.#api.deleteOwnPlayer(latest));
    } catch (error) {
      if (error instanceof ApiError && !error.problem) this.#maybeDeleted.add(id);
      if (!isProblem(error, 'unauthorized') || !this.#maybeDeleted.has(id) || !(await this.#isGone(id))) throw error;
    }
    await this.clearBrowser();
  }

  async clearBrowser(): Promise<void> {
    // The server removes the cookie when it finds that the token in it no longer works.
    await this.#api.restorePlayer().catch(() => {});
    forgetPlayer(this.#store);
    location.assign('/');
  }

  /** The stored player, or else the cookie's. It rejects without an answer, since a new player would overwrite the cookie. */
  readonly #findPlayer = shared(async (): Promise<NewPlayer | undefined> => {
    if (this.#identity.refresh()) return this.#identity.value;
    const restored = await this.#api.restorePlayer().catch((error: unknown) => {
      ifTokenUnknown(error);
      this.wasCookieStale.value = true;
    });
    if (restored && !this.#identity.refresh()) this.#identity.write(restored);
    return this.#identity.refresh();
  });

  /** There is no sign-up: a player is made the first time that one is needed. */
  readonly #findOrMakePlayer = shared(async (): Promise<NewPlayer> => {
    const player = (await this.#findPlayer()) ?? (await this.#api.createPlayer());
    // Another tab may have made one meanwhile.
    if (!this.#identity.refresh()) this.#identity.write(player);
    return this.#identity.value ?? player;
  });

  #noteName({ id, name }: Player): void {
    const known = this.#identity.refresh();
    if (known?.id === id && known.name !== name) this.#identity.write({ ...known, name });
  }

  /** Switches to a player. The previous one's token stays in storage as a backup. */
  become(player: NewPlayer): void {
    const before = this.#identity.refresh();
    if (before?.id === player.id) {
      if (before.token !== player.token) this.#tokens.noteSuccessor(before.token, player.token);
    } else {
      if (before) this.#identity.setAside();
      this.#store.bests.scores.forget();
      this.#store.career.forgetAccount();
    }
    this.#identity.write(player);
  }

  #isGone(id: string): Promise<boolean> {
    return this.#api.readProfile(id).then(
      () => false,
      (error: unknown) => isProblem(error, 'not-found'),
    );
  }
}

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
